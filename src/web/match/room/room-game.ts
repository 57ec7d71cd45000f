import type { JSX } from "preact";
import type { Refusal } from "../../../core/base/refusal.ts";
import type { KeptMatch } from "../../../core/game/played.ts";
import type { RuleBook, Settings } from "../../../core/game/rules.ts";
import type { MatchRules } from "../../../core/match/match.ts";
import type { MatchView } from "../../../core/match/view.ts";
import type { Replay } from "../../../core/room/replay.ts";
import type { Standing } from "../../../core/room/view.ts";
import type { Entry } from "../../../core/words/pack.ts";
import type { Timeline, Track } from "../replay/timeline.ts";
import type { MatchProps } from "./live-room.ts";

/** The words that differ from game to game on the screens that all games share. */
interface GameWording {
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

/** A game as the screens of a room know it. Its parts get the views that its own rules made. */
export interface RoomGame {
  readonly id: string;
  readonly rules: RuleBook;
  /** How long the end of a match stays on the screen before its results. */
  readonly lingerMs: number;
  name(): string;
  /** `rules` are those of a match, or the settings for the next. */
  wording(rules: object): GameWording;
  /** What a host should know before starting with these settings. */
  advise(
    settings: Settings,
    table: { players: number; teams: number; bots: number; packWords: number },
  ): string | null;
  formatScore(points: number, rules: MatchRules): string;
  /** For the refusals that are the game's own. */
  explain(refusal: Refusal): string | undefined;
  /** Whether the word in play is a guest's, which the host can take out. */
  canVeto?(match: MatchView): boolean;
  describeLostMove(move: unknown): string;
  Help(): JSX.Element;
  Progress(props: { of: Standing; match: MatchView }): JSX.Element | null;
  Play(props: MatchProps): JSX.Element;
  Screen(props: MatchProps): JSX.Element;
  /** A clock of the game's own, for the big screen. */
  Clock?(props: MatchProps): JSX.Element | null;

  /** What the browser keeps of a finished match, from a replay that has just the viewer's play. */
  keep(replay: Replay): Pick<KeptMatch, "rules" | "boards"> & { points?: number };
  /** The words that the player did not get at the first try, and has been shown. */
  missesOf(kept: KeptMatch): Entry[];
  Recap(props: { kept: KeptMatch }): JSX.Element | null;
  ReplayHeading(props: ReplayStageProps): JSX.Element;
  ReplayStage(props: ReplayStageProps): JSX.Element;
  /** The moments that a replay's arrows go to. */
  moveTimes(replay: Replay, shown: Replay["players"]): number[];
}
