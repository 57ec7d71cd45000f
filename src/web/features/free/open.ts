import type { Run } from "../../../core/game/played.ts";
import { hasRules, isMatch, isUnderWay, isUntouched, newRun } from "../../../core/game/played.ts";
import type { Origin } from "../../../core/game/played-schema.ts";
import { foldRun, isOnePuzzle } from "../../../core/game/run.ts";
import { codeOf } from "../../../core/languages/language.ts";
import type { OwnSettings } from "../../data/collections.ts";
import { randomId } from "../../data/id.ts";
import { local } from "../../data/local.ts";
import { fillSlot, loadRun, runsInPlay, slotOf } from "../../data/played.ts";
import type { FreePlay, FreeSupply } from "../../run/play-props.ts";

export interface OpenedRun {
  readonly run: Run;
  readonly words: FreeSupply;
}

/**
 * The run that the address names, or the one in play, or else a new one. A run keeps its rules and
 * its language once it has begun. Null if the pack has nothing to play.
 */
export async function openFree(
  free: FreePlay,
  query: Record<string, string>,
  own: OwnSettings,
): Promise<OpenedRun | null> {
  const game = free.form.id;
  const pack = query.pack
    ? await (await import("../../data/pack-play.ts")).loadPackWords(game, query.pack)
    : undefined;
  if (!pack && (query.pack || free.form.needsPack)) return null;
  const origin: Origin = pack ? { kind: "pack", id: pack.id, name: pack.name } : { kind: "free" };
  const wanted = free.rules(own, pack, query);
  const slot = slotOf({ game, origin, rules: wanted });

  const isRunning = (run: Run): boolean =>
    run.game === game &&
    run.origin.kind === "free" &&
    run.rules.boards === wanted.boards &&
    isUnderWay(run);
  // A pack whose language has been changed has no more words for a run in the old one.
  const canGoOn = ({ rules }: Run): boolean =>
    isOnePuzzle(rules) || codeOf(rules.language) === codeOf(wanted.language);
  const findBegun = async (): Promise<Run | undefined> => {
    const named = await loadRun(game, query.game);
    const slotted = await loadRun(game, local("slot").get(slot));
    if (named || (slotted && isUnderWay(slotted) && canGoOn(slotted))) return named ?? slotted;
    return free.keepsLanguage && !pack ? runsInPlay().findLast(isRunning) : undefined;
  };

  const before = await findBegun();
  const rules = before?.rules ?? wanted;
  const words = await free.supply(rules, pack, slotOf({ game, origin, rules }));
  // A run may have begun during the download.
  const begun = await findBegun();
  if (begun?.id !== before?.id) return openFree(free, query, own);
  if (begun) return { run: begun, words };

  // One that has not begun uses the pack and the settings as they are today.
  const dealt = local("game").get(local("slot").get(slot));
  if (dealt && !isMatch(dealt) && isUntouched(dealt)) {
    const [word = {}] = foldRun(free.form, dealt).words;
    const isFresh = dealt.createdAt > (pack?.updatedAt ?? 0) && hasRules(dealt, wanted);
    if (isFresh && (words.suits?.(word) ?? true)) return { run: dealt, words };
    words.takeBack?.(word);
  }
  const run = newRun(
    free.form,
    { id: randomId(), origin, rules: wanted },
    { now: Date.now(), random: Math.random, words },
  );
  fillSlot(run);
  return { run, words };
}
