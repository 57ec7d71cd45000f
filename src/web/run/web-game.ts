import type { ComponentChildren, JSX } from "preact";
import type { AnyBoard, Game } from "../../core/game/game.ts";
import type { KeptMatch, Played, Run } from "../../core/game/played.ts";
import type { Try } from "../../core/game/result.ts";
import type { RunRules } from "../../core/game/run.ts";
import type { Score } from "../../core/game/schemas.ts";
import type { RunView } from "../../core/game/view.ts";
import type { WordLanguage } from "../../core/languages/language.ts";
import type { Playable, PlayProps } from "./play-props.ts";

/** The same lines twice: in symbols, and in words that a screen reader can say. */
export interface ShareLines {
  readonly symbols: readonly string[];
  readonly words: readonly string[];
  /** In the place of the result's description, among the symbols. */
  readonly headline?: string;
}

/** How stats count, and how sharing tells, either a game's runs or its matches. */
export interface Scoring<Kept = Played> {
  readonly unit: "words" | "points";
  /** `rest` names the histogram's bar for misses. */
  texts(): { name: string; histogram: string; rest: string; trend: string; win: string };
  points(played: Kept): number;
  /** The bars of the histogram that it adds to, with 0 for a miss, and the last bar that it needs. */
  bars(played: Kept): number[];
  lastBar(played: Kept): number;
  /** The last bar is the best, and stands for that many or more. */
  readonly isHighBest?: boolean;
  /** In the place of its points. */
  trend?(played: Kept): number[];
  /** How it went, without a spoiler, where its points do not say that. */
  describe?(played: Kept, won: boolean): string | null;
  /** They hold no letter of any word or try. */
  lines(played: Kept): ShareLines;
}

export interface GhostProps<Ghost = unknown, View = AnyBoard> {
  name: string;
  ghost: Ghost;
  /** Both as far as the player has seen it. */
  run: Run;
  view: RunView<RunRules, View>;
}

export interface StudyProps<Rules = RunRules, Word = object>
  extends Pick<PlayProps, "page" | "alert"> {
  readonly rules: Rules;
  readonly words: readonly Word[];
  onBegin(): void;
}

export interface WarmUpProps extends Pick<PlayProps, "page"> {
  readonly language: WordLanguage;
  /** Shown above the board. */
  readonly extra: ComponentChildren;
}

/** A game as the modes, stats, sharing and reports know it. */
export interface WebGame extends Playable {
  readonly form: Game;
  /** What a pack's card counts for it. */
  readonly packUnit: "words" | "entries";
  /** Its result is a page of its own, with room for more than a line from the mode. */
  readonly hasRoomyResult?: boolean;
  /** The rules that a player can set for a pack. */
  PackOptions?(props: { pack: string }): JSX.Element;
  /** For homework that shows its words first. It draws the whole page. */
  Study?(props: StudyProps): JSX.Element;
  /** What a player tried on one word, in a report. */
  Tries(props: { tries: readonly Try[] }): JSX.Element;

  readonly runs: Scoring<Run>;
  readonly matches?: Scoring<KeptMatch>;
  review(played: Played): JSX.Element | null;
  loadSkill?(played: Played): Promise<number | null>;
  /** More for the stats, from the games that they show. */
  Coaching?(props: { games: readonly Played[] }): JSX.Element | null;
  /** The page that replays positions of the player's own games. */
  Drill?(props: object): JSX.Element;
  /** A whole page with words that count for nothing, for someone who waits for a rival. */
  WarmUp?(props: WarmUpProps): JSX.Element;

  /** On the card of the daily with one board. It must spoil nothing. */
  DailyArt?(props: { run: Run | undefined }): JSX.Element;
  DailyOptions?(props: { boards: number; isUnderWay: boolean }): JSX.Element;

  readonly challenge?: {
    texts(): { note: string; ranking: string; heads: readonly string[] };
    /** Stated until the race starts. */
    terms(rules: RunRules): (string | false | undefined)[];
    cells(score: Score): (string | number)[];
    /** How the ghost is doing. */
    Ghost(props: GhostProps): JSX.Element;
  };
}

export interface HomeCard {
  readonly id: string;
  /** The name of a colour token. */
  readonly paint: string;
  texts(): { title: string; note: string };
  Art(): JSX.Element;
}
