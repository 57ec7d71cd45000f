import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

const PATHS = {
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 14v6M8 20h8",
  bot: "M5 8h14v12H5zM12 8V4M9.5 13v1M14.5 13v1M2 13v3M22 13v3",
  pack: "M6 3h13v18H6zM10 8h5M10 12h5M3 8h3M3 16h3",
  person: "M12 3a4 4 0 1 0 .1 0M4 21c0-8 16-8 16 0",
  people:
    "M9 4a3.5 3.5 0 1 0 .1 0zM2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 0 1 0 6.5M19 14.5c2 1 3 3 3 5.5",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  bolt: "M13 2L4 14h7l-1 8 10-12h-7z",
  chart: "M5 20v-8M12 20V4M19 20V9",
};

export type PlaceIconName = IconName | keyof typeof PATHS;

/** Also has the icons of the app's other places, which a game's first load does without. */
export function PlaceIcon({ name }: { name: PlaceIconName }): JSX.Element {
  return name in PATHS ? (
    <Icon name={name} path={PATHS[name as keyof typeof PATHS]} />
  ) : (
    <Icon name={name as IconName} />
  );
}
