import type { LeagueView } from "../../../core/league/view.ts";
import { shortList } from "../../ui/short-list.ts";
import type { LongList } from "../../ui/use-long-list.tsx";
import { useLongList } from "../../ui/use-long-list.tsx";

export function nameOf({ members }: LeagueView, member: number): string {
  return members.find(({ id }) => id === member)?.name ?? "";
}

export function listNames(league: LeagueView, ids: readonly number[]): string {
  return shortList(ids.map((id) => nameOf(league, id)));
}

const LINES_AT_FIRST = 20;

export function useMemberList<Line extends { readonly member: number }>(
  league: LeagueView,
  lines: readonly Line[],
): LongList<Line> {
  return useLongList(
    lines,
    ({ member }) => nameOf(league, member),
    ({ member }) => member === league.you,
    LINES_AT_FIRST,
  );
}
