import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { lobbyText } from "../locales/room.ts";
import "./qr-code.css";

/** Black on white in both themes, with a quiet zone, as every camera expects. */
export function QrCode({ link }: { link: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { data, size } = encode(link, { border: 3, ecc: "M" });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: squares.join("") };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={lobbyText().qr}>
      <rect width={size} height={size} rx="2" fill="#fff" />
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
