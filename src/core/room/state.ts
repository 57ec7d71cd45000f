import type { CalendarDate } from "../base/dates.ts";
import type { Random } from "../base/random.ts";
import type { Timed } from "../base/time.ts";
import { gameOf } from "../game/game.ts";
import type { Settings } from "../game/rules.ts";
import { defaultsOf } from "../game/rules.ts";
import type { Language, WordLanguage } from "../languages/language.ts";
import { hasWords } from "../languages/language.ts";
import type { BotLevel, MatchForm, MatchForms } from "../match/form.ts";
import type { Match, MatchEvent, MatchRules, Seat, Side } from "../match/match.ts";
import type { WordLists } from "../words/files.ts";
import type { Duel, DuelFact } from "./duel/state.ts";
import type { Night, NightFact } from "./night/state.ts";
import { EMPTY_INDEX, type SeatIndex, seatsUnder } from "./seat-index.ts";

/** A dropped connection is "away" for a time of grace and then "gone". Both keep their seat. */
export type Presence = "online" | "away" | "gone" | "left" | "kicked";

/** The running tally over the room's matches. The points of unlike games are kept apart. */
export interface Tally {
  readonly totals: Readonly<Record<string, number>>;
  readonly wins: number;
}

export const NO_TALLY: Tally = { totals: {}, wins: 0 };

export interface PastMatch {
  readonly number: number;
  readonly game: string;
  readonly teams: number;
  /** The first few, where many share the place. */
  readonly winners: readonly Side[];
  readonly moreWinners: number;
}

export interface Member extends Tally {
  readonly seat: Seat;
  readonly name: string;
  /** What is shown in its place while the room hands out nicknames. */
  readonly nickname?: string;
  readonly team?: number;
  readonly helped?: boolean;
  /** Their browser shows the big screen, which counts as being there for the host's role. */
  readonly atScreen?: boolean;
  /** The member on whose device this one plays, and with whom they come and go. */
  readonly keeper?: Seat;
  /** They left or were kicked along with their keeper, and so come back with them too. */
  readonly withKeeper?: boolean;
  /** Null for a bot, and for someone with a keeper. */
  readonly tokenHash: string | null;
  readonly bot: BotLevel | null;
  readonly presence: Presence;
  readonly presenceSince: number;
  /** False for someone who only watches. */
  readonly playing: boolean;

  /** The number of the last match in which they were ranked, or 0. */
  readonly lastMatch: number;
}

/** A pack's entries are stored apart from the room, under its id. */
export interface RoomPack {
  readonly id: string;
  readonly source?: string;
  readonly name: string;
  readonly language: Language;
  /** How many of its entries each game can play. */
  readonly sizes: Readonly<Record<string, number>>;
}

/** A room that admits only these classes. Each of its matches goes into their markbooks. */
export interface Lesson {
  readonly classes: readonly string[];
  /** Where the teacher is. */
  readonly date: CalendarDate;
  /** On the wall clock. With the room's code, it names the lesson for good. */
  readonly openedAt: number;
}

export interface Room {
  readonly lesson?: Lesson;
  readonly duel: Duel | null;
  /** Where Start begins a game night, and not one match. */
  readonly night: Night | null;
  /** Whether those who wait can send reactions. Until the host says, they can in a game night. */
  readonly reactions: boolean | null;
  /** Indexed by seat. */
  readonly members: readonly Member[];
  /** Seats by their tokens and by the skeletons of their names. */
  readonly bearers: SeatIndex;
  readonly host: Seat;
  /** Who holds the host's role by right. A stand-in hands it back when the owner returns. */
  readonly owner: Seat;
  readonly locked: boolean;
  readonly nicknames: boolean;
  /** Empty until a host has chosen. Each game that was chosen keeps its own settings. */
  readonly game: string;
  readonly settings: Readonly<Record<string, Settings>>;
  readonly pack: RoomPack | null;
  /** The running or last match; null in the lobby. */
  readonly match: Match | null;
  /** Counts matches from 1. */
  readonly matchNumber: number;
  /** Whether the match plays a pack. */
  readonly fromPack: boolean;
  /** Match time is room time less this. */
  readonly matchOrigin: number;
  readonly pausedAt: number | null;
  readonly pastWords: readonly string[];
  readonly pastMatches: readonly PastMatch[];
  /** One for each team; empty if each plays for themselves. */
  readonly teams: readonly Tally[];
  /** The best score of the whole room as one team, by the rules that it was played under. */
  readonly bests: Readonly<Record<string, number>>;
}

export type RoomFact =
  | ({ readonly type: "joined" } & Pick<
      Member,
      "seat" | "name" | "nickname" | "keeper" | "tokenHash" | "bot" | "playing"
    >)
  | NightFact
  | DuelFact
  | { readonly type: "reactions-changed"; readonly on: boolean }
  | { readonly type: "lesson-opened"; readonly lesson: Lesson }
  | { readonly type: "presence-changed"; readonly seat: Seat; readonly presence: Presence }
  | { readonly type: "renamed"; readonly seat: Seat; readonly name: string }
  | { readonly type: "nicknamed"; readonly seat: Seat; readonly nickname: string }
  | { readonly type: "teams-formed"; readonly count: number }
  | { readonly type: "team-changed"; readonly seat: Seat; readonly team: number }
  | { readonly type: "help-changed"; readonly seat: Seat; readonly helped: boolean }
  | { readonly type: "screen-changed"; readonly seat: Seat; readonly atScreen: boolean }
  | { readonly type: "playing-changed"; readonly seat: Seat; readonly playing: boolean }
  | { readonly type: "host-changed"; readonly host: Seat; readonly owner: Seat }
  | { readonly type: "lock-changed"; readonly locked: boolean }
  | { readonly type: "nicknames-changed"; readonly on: boolean }
  | { readonly type: "configured"; readonly game: string; readonly settings: Settings }
  | { readonly type: "pack-changed"; readonly pack: RoomPack | null }
  | {
      readonly type: "match-started";
      readonly game: string;
      readonly rules: MatchRules;
      readonly seats: readonly Seat[];
    }
  | { readonly type: "match"; readonly event: MatchEvent }
  /** "clock-noted" changes nothing. It records how far the clock had run, in case of a crash. */
  | { readonly type: "paused" | "resumed" | "lobby-opened" | "clock-noted" };

/** `at` is room time: it starts at 0 and stands still while no server runs the room. */
export type RoomEvent = Timed<RoomFact>;

export interface RoomContext {
  readonly now: number;
  readonly random: Random;
  readonly games: MatchForms;
  /** Of the language in the room's settings. */
  readonly lists: WordLists;
  /** What each game has made of the room's pack. */
  readonly pack: Readonly<Record<string, readonly unknown[]>>;
}

/** The first to join takes seat 0, and so is the host. */
export const EMPTY_ROOM: Room = {
  duel: null,
  night: null,
  reactions: null,
  members: [],
  bearers: EMPTY_INDEX,
  host: 0,
  owner: 0,
  locked: false,
  nicknames: false,
  game: "",
  settings: {},
  fromPack: false,
  pack: null,
  match: null,
  matchNumber: 0,
  matchOrigin: 0,
  pausedAt: null,
  pastWords: [],
  pastMatches: [],
  teams: [],
  bests: {},
};

export function chosenGame(games: MatchForms, { game }: Room): MatchForm {
  return game ? gameOf(games, game) : games[0];
}

/** A rule that is newer than the room has its default. The language is the same for all games. */
export function settingsOf(game: MatchForm, room: Room): Settings {
  return { ...defaultsOf(game.rules), ...room.settings[game.id], language: roomLanguage(room) };
}

/** Of its built-in words and its nicknames. A pack may be in another. */
export function roomLanguage({ game, settings }: Room): WordLanguage {
  const language = settings[game]?.language;
  return hasWords(language) ? language : "en";
}

export function shownName({ nicknames }: Room, { name, nickname }: Member): string {
  return (nicknames && nickname) || name;
}

export function isPresent({ presence }: Member): boolean {
  return presence === "online" || presence === "away";
}

export function hasGoneForGood({ presence }: Pick<Member, "presence">): boolean {
  return presence === "left" || presence === "kicked";
}

export function takesReactions({ reactions, night }: Room): boolean {
  return reactions ?? Boolean(night);
}

export function runningMatch({ match }: Room): Match | null {
  return match?.stage === "over" ? null : match;
}

/** In whole milliseconds: with fractions, a deadline could fall just short of itself and never pass. */
export function matchTime(room: Room, now: number): number {
  return Math.round((room.pausedAt ?? now) - room.matchOrigin);
}

/** Of the hashes that a person holds, the one that has a seat. One that owns the room comes first. */
export function seatedAs(room: Room, holders: readonly string[]): string | null {
  const owner = room.members[room.owner]?.tokenHash;
  if (owner && holders.includes(owner)) return owner;
  return holders.find((hash) => memberWithToken(room, hash)) ?? null;
}

export function memberWithToken(room: Room, tokenHash: string): Member | undefined {
  const members = seatsUnder(room.bearers, tokenHash).map((seat) => room.members[seat]);
  return members.find((member) => member?.tokenHash === tokenHash);
}
