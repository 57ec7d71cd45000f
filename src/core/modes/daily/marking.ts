import type { CalendarDate } from "../../base/dates.ts";
import { seededRandom } from "../../base/random.ts";
import { isRefusal } from "../../base/refusal.ts";
import type { DailyMark } from "../../game/forms.ts";
import type { RunLists } from "../../game/game.ts";
import type { RunCommand, RunState } from "../../game/run.ts";
import { decideRun, evolveRun, isWon, startRun } from "../../game/run.ts";
import type { Language } from "../../languages/language.ts";
import type { ReadWordFile } from "../../words/files.ts";
import { inOrder } from "../setup.ts";
import type { Puzzle } from "./puzzles.ts";
import { puzzleParts } from "./puzzles.ts";

/** A daily as its player tells it. */
export interface DailyPlay extends Pick<DailyMark, "tries"> {
  readonly puzzle: Puzzle;
  readonly date: CalendarDate;
}

export interface DailyResult extends DailyPlay, DailyMark {
  readonly won: boolean;
}

/** Plays the tries again by the game's own rules. Null unless they make one whole game. */
export async function markDaily(
  play: DailyPlay,
  language: Language,
  read: ReadWordFile,
  lists: RunLists,
): Promise<DailyResult | null> {
  const { game, daily, boards } = puzzleParts(play.puzzle);
  const setup = await daily.set(read, { language, date: play.date, boards }, lists);
  const context = { now: 0, random: seededRandom(""), words: inOrder(game, setup, lists) };
  let run: RunState = startRun(setup.rules);
  while (!run.end) {
    const command: RunCommand =
      run.boards.length === 0
        ? { type: "tick" }
        : { type: "move", wordNumber: boards - 1, move: daily.nextMove(run, play.tries) };
    const events = decideRun(game, run, command, context);
    if (isRefusal(events)) return null;
    run = events.reduce((state, event) => evolveRun(game, state, event), run);
  }
  const mark = daily.mark(run);
  return mark.tries.length < play.tries.length ? null : { ...mark, ...play, won: isWon(run) };
}
