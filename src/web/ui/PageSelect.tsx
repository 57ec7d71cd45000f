import type { JSX } from "preact";
import { replayText } from "../locales/room.ts";
import { Select } from "./fields.tsx";

interface PageSelectProps {
  label: string;
  count: number;
  size: number;
  /** The index of the first player on show. */
  value: number;
  onChange: (first: number) => void;
}

/** Which part of a long list of players is on show. Nothing, if one page holds them all. */
export function PageSelect({ count, size, ...field }: PageSelectProps): JSX.Element | null {
  if (count <= size) return null;
  const text = replayText();
  const options = Array.from({ length: Math.ceil(count / size) }, (_, page) => {
    const first = page * size;
    return [first, text.range(first + 1, Math.min(count, first + size), count)] as const;
  });
  return <Select options={options} {...field} />;
}
