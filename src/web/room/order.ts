import type { MatchView } from "../../core/doedle/match/view.ts";
import type { Standing } from "../../core/room/view.ts";

export interface Placed {
  readonly standing: Standing;
  readonly place: number;
}

export function isInRoom({ presence }: Standing): boolean {
  return presence !== "kicked" && presence !== "left";
}

function isInMatch(standing: Standing): boolean {
  const { presence, playing, points, board } = standing;
  if (presence === "kicked") return false;
  return (
    points > 0 || (playing && presence !== "left" && (board !== "none" || presence !== "gone"))
  );
}

/** The players by points as the match stands, or by the ranking once regular play is over. */
export function placeStandings(standings: readonly Standing[], match: MatchView): Placed[] {
  if (match.stage !== "regular") {
    return match.ranking.flatMap(({ seat, place }) => {
      const standing = standings[seat];
      return standing ? { standing, place } : [];
    });
  }
  const sorted = standings.filter(isInMatch).sort((a, b) => b.points - a.points);
  let place = 0;
  return sorted.map((standing, index) => {
    if (standing.points !== sorted[index - 1]?.points) place = index + 1;
    return { standing, place };
  });
}

/** The leaders, then one's own neighbours, in as many rows as there is room for. */
export function leadersAndNeighbours<Item>(
  items: readonly Item[],
  own: number,
  rows: number,
): Item[] {
  if (own < rows - 1 || items.length <= rows) return items.slice(0, rows);
  const leaders = Math.max(0, rows - 3);
  const start = Math.min(own - Math.min(1, rows - 1), items.length - (rows - leaders));
  return [...items.slice(0, leaders), ...items.slice(start, start + rows - leaders)];
}
