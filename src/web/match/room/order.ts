import type { MatchRules, Seat, Side } from "../../../core/match/match.ts";
import { teamsText } from "../../locales/room.ts";
import type { Named } from "./Name.tsx";
import { teamName } from "./TeamMark.tsx";

/** A player, or a team under its name. */
export function nameSide(
  players: readonly (Named & { seat: Seat })[],
  rules: Pick<MatchRules, "teams">,
  side: Side,
): Named {
  if (rules.teams === 1) return { name: teamsText().together, bot: null };
  if (rules.teams) return { name: teamName(side), bot: null, team: side };
  return players.find(({ seat }) => seat === side) ?? { name: "", bot: null };
}

/** The leaders, then one's own neighbours, in as many rows as there is room for. */
export function leadersAndNeighbours<Item>(
  items: readonly Item[],
  own: number,
  rows: number,
): Item[] {
  if (own < rows - 1 || items.length <= rows || rows < 2) return items.slice(0, rows);
  const leaders = Math.max(1, rows - 3);
  const above = Number(rows - leaders > 1);
  const start = Math.max(leaders, Math.min(own - above, items.length - (rows - leaders)));
  return [...items.slice(0, leaders), ...items.slice(start, start + rows - leaders)];
}
