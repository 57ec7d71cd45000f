import type { BoardView } from "../../core/doedle/board.ts";
import type { MatchRules } from "../../core/doedle/match/state.ts";
import * as solo from "../../core/doedle/solo.ts";
import { isLanguage, type Language } from "../../core/letters.ts";
import * as wheel from "../../core/wheel/wheel.ts";
import { isString } from "./envelope.ts";

/** Where a solo game's words came from. A date is a calendar date, as 2026-12-25. */
export type Origin =
  | { readonly kind: "free" }
  | { readonly kind: "pack"; readonly id: string; readonly name: string }
  /** `dueAt` is the midnight that ended the date where it was played; later travel can't move it. */
  | { readonly kind: "daily"; readonly date: string; readonly dueAt: number }
  | { readonly kind: "challenge" };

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
export interface MatchGame extends Stored {
  readonly game: "match";
  readonly rules: MatchRules;
  readonly fromPack: boolean;
  readonly place: number;
  readonly players: number;
  readonly points: number;
  readonly boards: readonly BoardView[];
}

export type Game = SoloGame | WheelGame | MatchGame;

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

export function languageOf(game: Game): Language {
  return (game.game === "wheel" ? game.setup : game.rules).language;
}

export function isFinished(game: Game): boolean {
  if (game.game === "doedle") return foldSolo(game).end !== null;
  return game.game === "match" || foldWheel(game).status !== "playing";
}

/** What the player did, as opposed to the words that were set. */
export function movesOf({ events }: SoloGame | WheelGame): readonly { readonly at: number }[] {
  return events.filter(({ type }) => type !== "word-drawn");
}

export function isUntouched(game: Game): boolean {
  return game.game !== "match" && movesOf(game).length === 0;
}

const isMoment = (time: number | string): boolean => !Number.isNaN(new Date(time).getTime());

function isOrigin(origin: Origin): boolean {
  return origin.kind === "daily" ? isMoment(origin.date) : isString(origin.kind);
}

/** A game is whole if its events fold into something that can be shown. Damage may throw. */
export function isGame(value: unknown): value is Game {
  const game = value as Game;
  if (!isString(game.id) || !Number.isFinite(game.createdAt) || !isMoment(game.createdAt)) {
    return false;
  }
  if (game.game === "wheel") {
    const { language, points, lives } = foldWheel(game);
    return isOrigin(game.origin) && isLanguage(language) && Number.isFinite(points + lives);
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
  return { game: "wheel", id, createdAt: Date.now(), origin, setup, events: [] };
}
