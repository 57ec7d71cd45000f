import type { ReadonlySignal } from "@preact/signals";
import { computed, signal } from "@preact/signals";
import { isRefusal } from "../../core/base/refusal.ts";
import type { PlayForm, WordSource } from "../../core/game/game.ts";
import type { Run } from "../../core/game/played.ts";
import { isUntouched } from "../../core/game/played.ts";
import { decideRun, foldRun } from "../../core/game/run.ts";
import { timeLeft, viewRun } from "../../core/game/view.ts";
import { local } from "../data/local.ts";
import { loadRun, savePlayed, slotOf } from "../data/played.ts";
import { settings } from "../data/settings.ts";
import type { RunLink } from "./use-run.ts";

/** Where a run that is played in this browser is kept. */
export interface RunKeeper {
  /** As any tab last left it. */
  read(): Run | undefined;
  save(run: Run): void;
  watch?(onChange: (run: Run | undefined) => void): () => void;
}

export interface LocalLink extends RunLink {
  readonly run: ReadonlySignal<Run>;
}

/** Among the games, where stats and exports find it. */
export function keeperOf(initial: Run): RunKeeper {
  const { id, game } = initial;
  let isSlotted = !isUntouched(initial);
  return {
    read: () => local("game").get(id) as Run | undefined,
    save(run) {
      savePlayed(run);
      // Two tabs may each have set up a run for one slot. The one that gets played is returned to.
      const isFree = run.origin.kind === "free" || run.origin.kind === "pack";
      if (isFree && !isSlotted) local("slot").put(id, slotOf(run));
      isSlotted = true;
    },
    watch: (onChange) => local("game").watch(async () => onChange(await loadRun(game, id)), id),
  };
}

/** Each move is decided on the newest copy, whichever tab wrote it, and is stored before it is shown. */
export function localLink(
  form: PlayForm,
  initial: Run,
  words: WordSource,
  keeper: RunKeeper,
): LocalLink {
  const run = signal(initial);
  const state = computed(() => foldRun(form, run.value));
  // Events are only ever added, so of two copies the longer one is the newer.
  const adopt = (other: Run | undefined): void => {
    if (other && other.events.length > run.peek().events.length) run.value = other;
  };
  adopt(keeper.read());
  return {
    run,
    view: computed(() =>
      viewRun(form, state.value, { now: Date.now(), showMissed: settings.value.showMissed }),
    ),
    timeLeft: () => timeLeft(state.peek(), Date.now()),
    async send(command) {
      adopt(keeper.read());
      const events = decideRun(form, state.peek(), command, {
        now: Date.now(),
        random: Math.random,
        words,
      });
      if (isRefusal(events)) return events;
      const next = { ...run.peek(), events: [...run.peek().events, ...events] };
      if (events.length > 0) keeper.save(next);
      adopt(next);
      return null;
    },
    connect: () => keeper.watch?.(adopt) ?? (() => {}),
  };
}
