import * as z from "zod/mini";
import type { CalendarDate } from "../base/dates.ts";
import { type Refusal, refuse } from "../base/refusal.ts";
import { count, textUpTo } from "../game/schemas.ts";
import type { WordLanguage } from "../languages/language.ts";
import type { Puzzle } from "../modes/daily/puzzles.ts";
import { typedName } from "../room/commands.ts";
import { distinctName, findNameFault } from "../room/names.ts";
import { cleanText } from "../words/clean.ts";
import type { Month, Winners } from "./season.ts";

export const MAX_MEMBERS = 500;
/** Those who have left count too, so that joining and leaving cannot grow a league without end. */
const MAX_PLACES = 5000;
export const MAX_TITLE_LENGTH = 60;

export interface Charter {
  readonly title: string;
  readonly language: WordLanguage;
  readonly puzzles: readonly Puzzle[];
}

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly keyHash: string;
  /** The first date that their results can have. */
  readonly since: CalendarDate;
  readonly gone?: true;
}

/** Who is in a league and who has won its months. Results are in streams of their own. */
export interface League {
  readonly charter: Charter | null;
  /** The code that lets newcomers in. At first it is the league's own. */
  readonly invite: string;
  /** Set if this is no league, but a later invite code of another. */
  readonly leadsTo: string | null;
  readonly founder: number;
  /** By id. */
  readonly members: readonly Member[];
  readonly seasons: readonly Winners[];
  /** The code of its arena. */
  readonly arena: string | null;
  readonly deleted: boolean;
}

export const NO_LEAGUE: League = {
  charter: null,
  invite: "",
  leadsTo: null,
  founder: 0,
  members: [],
  seasons: [],
  arena: null,
  deleted: false,
};

export type LeagueEvent =
  | { readonly type: "founded"; readonly charter: Charter; readonly invite: string }
  | { readonly type: "linked"; readonly leadsTo: string }
  | { readonly type: "member-set"; readonly member: Member }
  | { readonly type: "retitled"; readonly title: string }
  | { readonly type: "role-passed"; readonly founder: number }
  | { readonly type: "invite-replaced"; readonly invite: string }
  | { readonly type: "season-closed"; readonly winners: Winners }
  | { readonly type: "arena-set"; readonly arena: string }
  | { readonly type: "deleted" };

/** Each names what it acts on, so that sending it twice does no more than once. */
export const leagueOrderSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("retitle"), title: textUpTo(MAX_TITLE_LENGTH) }),
  z.object({ type: z.literal("rename"), member: count, name: typedName }),
  z.object({ type: z.enum(["remove", "pass-role"]), member: count }),
  z.object({ type: z.literal("new-invite"), replaces: textUpTo(16) }),
  z.object({ type: z.literal("delete") }),
]);
export type LeagueOrder = z.infer<typeof leagueOrderSchema>;

export type LeagueRefusal = Refusal<
  | "no-such-league"
  | "not-member"
  | "not-founder"
  | "founder-stays"
  | "old-invite"
  | "league-full"
  | "no-such-player"
  | "bad-name"
  | "name-too-long"
  | "code-taken"
  | "day-closed"
  | "day-not-begun"
  | "not-in-league"
  | "impossible-result"
  | "second-result"
>;

type Decided = LeagueEvent[] | LeagueRefusal;
type Newcomer = Omit<Member, "id">;

export function rosterOf({ members }: League): Member[] {
  return members.filter(({ gone }) => !gone);
}

/** `holders` are the hashes that one person holds. Of two places, the founder's or else the first counts. */
export function memberWith(league: League, holders: readonly string[]): Member | undefined {
  const own = rosterOf(league).filter(({ keyHash }) => holders.includes(keyHash));
  const founder = own.find(({ id }) => id === league.founder);
  return founder ?? holders.flatMap((hash) => own.filter(({ keyHash }) => keyHash === hash))[0];
}

const isTaken = ({ charter, leadsTo, deleted }: League): boolean =>
  !!(charter || leadsTo) || deleted;

export function found(league: League, code: string, wanted: Charter, founder: Newcomer): Decided {
  if (isTaken(league)) return refuse("code-taken");
  const charter = { ...wanted, title: cleanText(wanted.title) };
  if (!charter.title) return refuse("bad-name");
  const joined = join({ ...league, invite: code }, code, founder);
  return Array.isArray(joined) ? [{ type: "founded", charter, invite: code }, ...joined] : joined;
}

export function link(league: League, leadsTo: string): Decided {
  return isTaken(league) ? refuse("code-taken") : [{ type: "linked", leadsTo }];
}

export function join(league: League, invite: string, newcomer: Newcomer): Decided {
  if (memberWith(league, [newcomer.keyHash])) return [];
  if (invite !== league.invite) return refuse("old-invite");
  if (rosterOf(league).length >= MAX_MEMBERS || league.members.length >= MAX_PLACES)
    return refuse("league-full");
  return named(league, { ...newcomer, id: league.members.length }, newcomer.name);
}

function named(league: League, member: Member, typed: string): Decided {
  const others = rosterOf(league).flatMap(({ id, name }) => (id === member.id ? [] : name));
  const name = cleanText(typed);
  return (
    findNameFault(name) ?? [
      { type: "member-set", member: { ...member, name: distinctName(name, others) } },
    ]
  );
}

/** Members may rename and remove themselves. All else is the founder's. */
export function decideOrder(
  league: League,
  sender: number,
  order: LeagueOrder,
  invite: string,
): Decided {
  const isOwn = (order.type === "rename" || order.type === "remove") && order.member === sender;
  if (!isOwn && sender !== league.founder) return refuse("not-founder");
  if (order.type === "delete") return [{ type: "deleted" }];
  if (order.type === "new-invite")
    return order.replaces === league.invite ? [{ type: "invite-replaced", invite }] : [];
  if (order.type === "retitle") {
    const title = cleanText(order.title);
    return title ? [{ type: "retitled", title }] : refuse("bad-name");
  }
  const member = league.members[order.member];
  // A removal may be repeated, in case its results were not deleted the first time.
  if (member?.gone && order.type === "remove") return [];
  if (!member || member.gone) return refuse("no-such-player");
  if (order.type === "rename") return named(league, member, order.name);
  if (order.type === "pass-role") return [{ type: "role-passed", founder: member.id }];
  if (member.id === league.founder) return refuse("founder-stays");
  const gone: LeagueEvent = { type: "member-set", member: { ...member, gone: true } };
  return isOwn ? [gone] : [gone, { type: "invite-replaced", invite }];
}

/** For a person who is deleted. A league that they run goes to the member who has been in it longest. */
export function withdraw(league: League, holders: readonly string[]): LeagueEvent[] {
  const own = rosterOf(league).filter(({ keyHash }) => holders.includes(keyHash));
  const heir = rosterOf(league).find((member) => !own.includes(member));
  if (!heir) return [{ type: "deleted" }];
  const left = own.map(
    (member) => ({ type: "member-set", member: { ...member, gone: true } }) as const,
  );
  const wasFounder = own.some(({ id }) => id === league.founder);
  return wasFounder ? [{ type: "role-passed", founder: heir.id }, ...left] : left;
}

/** The last month can be closed again, for a result that was taken as it closed. */
export function closeSeason(league: League, winners: Winners): Decided {
  const last: Month = league.seasons.at(-1)?.month ?? "";
  return winners.month >= last ? [{ type: "season-closed", winners }] : [];
}

export function withSeason(seasons: readonly Winners[], winners: Winners): Winners[] {
  return [...seasons.filter(({ month }) => month !== winners.month), winners];
}

/** Whoever the founder removes knows the invite link, so it is replaced too. */
export function needsInvite(league: League, sender: number, order: LeagueOrder): boolean {
  if (sender !== league.founder) return false;
  if (order.type === "new-invite") return order.replaces === league.invite;
  const member = order.type === "remove" && order.member !== sender && league.members[order.member];
  return !!member && !member.gone;
}

export function evolveLeague(league: League, event: LeagueEvent): League {
  switch (event.type) {
    case "founded":
      return { ...league, charter: event.charter, invite: event.invite };
    case "linked":
      return { ...league, leadsTo: event.leadsTo };
    case "member-set": {
      const members = [...league.members];
      members[event.member.id] = event.member;
      return { ...league, members };
    }
    case "retitled":
      return { ...league, charter: league.charter && { ...league.charter, title: event.title } };
    case "role-passed":
      return { ...league, founder: event.founder };
    case "invite-replaced":
      return { ...league, invite: event.invite };
    case "season-closed":
      return { ...league, seasons: withSeason(league.seasons, event.winners) };
    case "arena-set":
      return { ...league, arena: event.arena };
    case "deleted":
      return { ...league, deleted: true };
  }
}
