import type { JSX } from "preact";
import type { MatchRules } from "../../../core/engine/match.ts";
import type { Refusal } from "../../../core/engine/refusal.ts";
import type { RuleBook, Settings } from "../../../core/engine/rules.ts";
import type { MatchView } from "../../../core/engine/view.ts";
import type { Language } from "../../../core/languages/language.ts";
import type { Replay } from "../../../core/room/replay.ts";
import type { Standing } from "../../../core/room/view.ts";
import type { Entry } from "../../../core/words/pack.ts";
import type { MatchOutcome, PlayedGame } from "../records/game-records.ts";
import type { Timeline, Track } from "../replay/timeline.ts";
import type { MatchProps } from "./live-room.ts";

export interface Advice {
  readonly text: string;
  readonly remedy?: { readonly label: string; readonly changes: Partial<Settings> };
}

/** How a rule's control and its values are named. */
export interface RuleText {
  readonly label: string;
  readonly note?: string;
  nameOf?(value: unknown): string;
  /** Shown below the control, and to guests as the gist of the match. */
  noteOf?(value: unknown): string;
  /** For a rule whose control is the game's own. */
  Control?(props: {
    value: unknown;
    settings: Settings;
    onChange(value: unknown): void;
  }): JSX.Element | null;
  /** How guests are told of the value. Without it they are told of a switch that is on. */
  factOf?(value: unknown): string;
}

/** The words that differ from game to game on the screens that all games share. */
export interface GameWording {
  word(number: number, of: number | null): string;
  readonly points: string;
  readonly totalPoints: string;
  readonly noWinner: string;
  readonly waitForRound: string;
  readonly endWord: string;
  packNote(count: number): string;
}

export interface ReplayStageProps<Played extends Replay = Replay> {
  timeline: Timeline<Played>;
  shown: readonly Track<Played>[];
  time: number;
}

/** A pupil's board in homework. */
export interface AloneProps<Rules = MatchRules, Play = unknown, Board = unknown> {
  match: MatchView<Rules, Play>;
  board: Board;
  /** Shown instead of any other message. */
  alert?: string;
  /** Resolves with the reason if the move is refused. */
  onMove(move: object): Promise<string | null>;
}

/** A game as the screens of a room know it. Its parts get the views that its own rules made. */
export interface RoomGame {
  readonly id: string;
  readonly rules: RuleBook;
  /** How long the end of a match stays on the screen before its results. */
  readonly lingerMs: number;
  name(): string;
  suits(entry: Entry, language: Language): boolean;
  /** `rules` are those of a match, or the settings for the next. */
  wording(rules: object): GameWording;
  ruleTexts(): Readonly<Record<string, RuleText>>;
  /** What a host should know before starting with these settings. */
  advise(
    settings: Settings,
    table: { players: number; teams: number; packWords: number },
  ): Advice | null;
  formatScore(points: number, rules: MatchRules): string;
  /** For the refusals that are the game's own. */
  explain(refusal: Refusal): string | undefined;
  describeLostMove(move: unknown): string;
  /** `alone` is for homework. */
  Help(props: { alone?: boolean }): JSX.Element;
  Progress(props: { of: Standing; match: MatchView }): JSX.Element | null;
  Play(props: MatchProps): JSX.Element;
  readonly homeworkRules: RuleBook;
  Alone(props: AloneProps): JSX.Element;
  Screen(props: MatchProps): JSX.Element;
  /** A clock of the game's own, for the big screen. */
  Clock?(props: MatchProps): JSX.Element | null;

  /** What the browser keeps of a finished match, from a replay that has just the viewer's play. */
  recordOf(replay: Replay, outcome: MatchOutcome): PlayedGame;
  Actions(props: { game: PlayedGame }): JSX.Element;
  Recap(props: { game: PlayedGame }): JSX.Element | null;
  ReplayHeading(props: ReplayStageProps): JSX.Element;
  ReplayStage(props: ReplayStageProps): JSX.Element;
  /** The moments that a replay's arrows go to. */
  moveTimes(replay: Replay, shown: Replay["players"]): number[];
}
