import type { BoardView } from "../../../core/games/doedle/board.ts";
import type { DoedleSettings } from "../../../core/games/doedle/match/rules.ts";
import * as solo from "../../../core/games/doedle/solo.ts";
import * as wheel from "../../../core/games/wheel/wheel.ts";
import { STARTING_LIVES } from "../../../core/games/wheel/wheel.ts";
import type { Language } from "../../../core/languages/language.ts";
import { isLanguage } from "../../../core/languages/language.ts";
import { isString } from "../../storage/envelope.ts";
import type { StoredPack } from "../../storage/packs.ts";

/** Where a solo game's words came from. A date is a calendar date, as 2026-12-25. */
export type Origin =
  | { readonly kind: "free" }
  | { readonly kind: "pack"; readonly id: string; readonly name: string }
  /** `dueAt` is the midnight that ended the date where it was played; later travel can't move it. */
  | { readonly kind: "daily"; readonly date: string; readonly dueAt: number }
  /** The first release did not store the rival. */
  | { readonly kind: "challenge"; readonly rival?: Rival };

/** In Doedle: words, their guesses, and seconds. In Wheel: 1 if it was uncovered, points, and lives. */
export type Score = readonly [number, number, number];

export interface Rival {
  readonly name: string;
  readonly score: Score;
  /** How many boards at once the score takes as one. Without it, their guesses are added up. */
  readonly boards?: 2 | 4;
}

export function originOf(pack: Pick<StoredPack, "id" | "name"> | undefined): Origin {
  return pack ? { kind: "pack", id: pack.id, name: pack.name } : { kind: "free" };
}

interface Stored {
  readonly id: string;
  /** Like the times of solo events, in milliseconds since 1970. */
  readonly createdAt: number;
}

export interface SoloGame extends Stored {
  readonly game: "doedle";
  readonly origin: Origin;
  readonly rules: solo.SoloRules;
  readonly events: readonly solo.SoloEvent[];
}

export interface WheelGame extends Stored {
  readonly game: "wheel";
  readonly origin: Origin;
  readonly setup: wheel.WheelSetup;
  readonly events: readonly wheel.WheelMove[];
}

/** A match's events are the server's. The browser keeps the player's own view of the result. */
export interface MatchOutcome extends Stored {
  readonly fromPack: boolean;
  /** False for a place that was got without finding anything. The first release did not store it. */
  readonly earned?: boolean;
  readonly place: number;
  readonly players: number;
  readonly points: number;
}

export interface MatchGame extends MatchOutcome {
  readonly game: "match";
  /** The first release did not store its ten `rows`. */
  readonly rules: solo.SoloRules &
    Pick<DoedleSettings, "format" | "wordMs" | "quota" | "showMissed">;
  readonly boards: readonly BoardView[];
}

export interface WheelMatchGame extends MatchOutcome {
  readonly game: "wheel-match";
  readonly language: Language;
  readonly phrases: readonly {
    readonly text: string;
    readonly meaning?: string;
    readonly solved: boolean;
    readonly earned: number;
  }[];
}

export type PlayedGame = SoloGame | WheelGame | MatchGame | WheelMatchGame;

export function isMatch(game: PlayedGame): game is MatchGame | WheelMatchGame {
  return game.game === "match" || game.game === "wheel-match";
}

export function foldSolo({ rules, events }: SoloGame): solo.Solo {
  return events.reduce(solo.evolve, solo.startSolo(rules));
}

export function foldWheel({ setup, events }: WheelGame): wheel.Wheel {
  return events.reduce(wheel.evolve, wheel.startWheel(setup));
}

/** The player's boards, with the words of a solo run shown only where they were guessed. */
export function boardsOf(game: SoloGame | MatchGame, showMissed = false): readonly BoardView[] {
  if (game.game === "match") return game.boards;
  return solo.view(foldSolo(game), { now: 0, showMissed }).boards;
}

export function rowLimitOf(game: SoloGame | MatchGame): number {
  return game.game === "match" ? (game.rules.rows ?? 10) : solo.startSolo(game.rules).rules.rows;
}

export function languageOf(game: PlayedGame): Language {
  if (game.game === "wheel-match") return game.language;
  return (game.game === "wheel" ? game.setup : game.rules).language;
}

export function isFinished(game: PlayedGame): boolean {
  if (game.game === "doedle") return foldSolo(game).end !== null;
  return isMatch(game) || foldWheel(game).status !== "playing";
}

/** What the player did, as opposed to the words that were set. */
export function movesOf({ events }: SoloGame | WheelGame): readonly { readonly at: number }[] {
  return events.filter(({ type }) => type !== "word-drawn");
}

export function isUntouched(game: PlayedGame): boolean {
  return !isMatch(game) && movesOf(game).length === 0;
}

const isMoment = (time: number | string): boolean => !Number.isNaN(new Date(time).getTime());

function isOrigin(origin: Origin): boolean {
  return origin.kind === "daily" ? isMoment(origin.date) : isString(origin.kind);
}

/** A game is whole if its events fold into something that can be shown. Damage may throw. */
export function isGame(value: unknown): value is PlayedGame {
  const game = value as PlayedGame;
  if (!isString(game.id) || !Number.isFinite(game.createdAt) || !isMoment(game.createdAt)) {
    return false;
  }
  if (game.game === "wheel") {
    const { language, points, lives } = foldWheel(game);
    return isOrigin(game.origin) && isLanguage(language) && Number.isFinite(points + lives);
  }
  if (game.game === "wheel-match") {
    const sum = game.phrases.reduce((all, { earned, text }) => all + earned + text.length, 0);
    return (
      isLanguage(game.language) && Number.isFinite(sum + game.place + game.players + game.points)
    );
  }
  const boards = boardsOf(game);
  const whole =
    game.game === "match"
      ? Number.isFinite(game.place + game.players + game.points)
      : game.game === "doedle" && isOrigin(game.origin) && boards.length > 0;
  return (
    whole &&
    isLanguage(game.rules.language) &&
    boards.every(({ rows }) => rows.every(({ guess, marks }) => guess.length === marks.length))
  );
}

export function newWheel(id: string, origin: Origin, setup: wheel.WheelSetup): WheelGame {
  return {
    game: "wheel",
    id,
    createdAt: Date.now(),
    origin,
    setup: { lives: STARTING_LIVES, ...setup },
    events: [],
  };
}
