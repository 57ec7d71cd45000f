import type { ComponentChildren, JSX } from "preact";
import type { AnyBoard, PlayForm, WordSource } from "../../core/game/game.ts";
import type { RunRules } from "../../core/game/run.ts";
import type { RunView } from "../../core/game/view.ts";
import type { OwnSettings } from "../data/collections.ts";
import type { PackWords } from "../data/pack-play.ts";
import type { PageProps } from "../ui/page/Page.tsx";
import type { Headline } from "../ui/Verdict.tsx";
import type { RunLink } from "./use-run.ts";

/** What the mode adds to a result. */
export interface ResultParts {
  /** In the place of the game's own. */
  readonly headline?: Headline;
  /** How it compares with the player's best. */
  readonly best?: ComponentChildren;
  readonly actions: ComponentChildren;
  onAgain?(): void;
}

/** What a game's `Play` is given, in every mode. It draws the whole page. */
export interface PlayProps<Rules = RunRules, View = AnyBoard> {
  /** A new one starts the boards afresh. */
  readonly id: string;
  readonly view: RunView<Rules, View>;
  readonly link: Pick<RunLink, "send" | "timeLeft">;
  /** A `status` stands in the bar in the place of the game's own counters. */
  readonly page: Pick<PageProps, "title" | "back" | "options" | "banner" | "status">;
  /** Shown instead of any other message. */
  readonly alert?: string;
  /** Shown above the board, given the run as far as the player has seen it: a ghost, a streak. */
  extra?(known: RunView<Rules, View>): ComponentChildren;
  /** A control of the mode's, and how far it has come through its pack. */
  readonly tool?: ComponentChildren;
  readonly progress?: { readonly number: number; readonly of: number };
  /** Absent in a mode that shows its own result. */
  readonly ending?: ResultParts;
  /** Lies over the page. */
  readonly children?: ComponentChildren;
}

/** All that it takes to play a game in the browser. */
export interface Playable {
  readonly form: PlayForm;
  name(): string;
  Play(props: PlayProps): JSX.Element;
  /** The player may end a run before its time. */
  readonly canFinish?: boolean;
  /** Its `Play` asks for the next word by itself, so a mode adds no button for that. */
  readonly goesOnByItself?: boolean;
}

/** Where free play gets its words, and what it shows of that. */
export interface FreeSupply<Word = object> extends WordSource<Word> {
  /** For a run that has not begun: whether its word is still wanted, and taking it back if it is dropped. */
  suits?(word: Word): boolean;
  takeBack?(word: Word): void;
  propsFor?(reopen: () => void): Pick<PlayProps, "tool" | "progress">;
}

export interface FreeOptionsProps {
  pack: boolean;
  /** Null unless a run is under way. */
  onFinish: (() => void) | null;
}

/** A game's page of free play. The app finds it as `free` in `games/ID/free.tsx`. */
export interface FreePlay<Rules = RunRules, Word = object> extends Playable {
  rules(
    settings: OwnSettings,
    pack: PackWords<Word> | undefined,
    query: Record<string, string>,
  ): Rules;
  supply(rules: Rules, pack: PackWords<Word> | undefined, slot: string): Promise<FreeSupply<Word>>;
  /** For a game without built-in words: it stands on a page that names no pack. */
  WithoutPack?(): JSX.Element;
  /** A run of built-in words that has begun is returned to, whatever language is chosen since. */
  readonly keepsLanguage?: boolean;
  Options(props: FreeOptionsProps): JSX.Element;
}
