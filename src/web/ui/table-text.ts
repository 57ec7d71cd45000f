export interface SharedTable {
  /** The first line, in parts. */
  readonly heading: readonly string[];
  /** The best first. */
  readonly lines: readonly { place: number; name: string; points: number }[];
  /** How many there are in all. */
  readonly count: number;
  readonly link?: string;
}

const MEDALS = ["🥇", "🥈", "🥉"];
const MOST_LINES = 10;
const WORD_JOINER = "\u2060";

/** In a chat a name must not call everyone, become a link or turn the rest bold. An unseen sign breaks each of those up. */
function asPlain(text: string): string {
  return text
    .replace(/[@#<]|\.(?=\S)|:(?=\S)|\](?=\()/g, `$&${WORD_JOINER}`)
    .replaceAll("*", "∗")
    .replaceAll("`", "ʼ");
}

/** A line for each player, with no columns, since a chat's font has letters of many widths. */
export function tableAsText(
  { heading, lines, count, link }: SharedTable,
  words: { points(count: number): string; andMore(count: number): string },
): string {
  const shown = lines.slice(0, MOST_LINES);
  // "4." at the start of a line would be renumbered as a list.
  const rows = shown.map(({ place, name, points }) => {
    const rank = (points > 0 && MEDALS[place - 1]) || `(${place})`;
    return `${rank} ${asPlain(name)} – ${words.points(points)}`;
  });
  const rest = count > shown.length ? [words.andMore(count - shown.length)] : [];
  return [`🏆 ${heading.map(asPlain).join(" · ")}`, ...rows, ...rest, ...(link ? [link] : [])].join(
    "\n",
  );
}
