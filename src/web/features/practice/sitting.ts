import { localDate } from "../../../core/base/dates.ts";
import type { WordSource } from "../../../core/game/game.ts";
import { gameOf } from "../../../core/game/game.ts";
import type { Run } from "../../../core/game/played.ts";
import { hasRules, newRun } from "../../../core/game/played.ts";
import { isOpenBoard } from "../../../core/game/run.ts";
import { GAMES } from "../../../core/games/list.ts";
import type { PracticePlan } from "../../../core/modes/practice.ts";
import {
  gradesIn,
  planPractice,
  sittingRules,
  sittingWords,
} from "../../../core/modes/practice.ts";
import { stateOf } from "../../../core/modes/setup.ts";
import { type Entry, idOf } from "../../../core/words/pack.ts";
import { database } from "../../data/database.ts";
import { local } from "../../data/local.ts";
import { loadPack, splitPartId } from "../../data/pack-play.ts";
import { practiceGameOf, rulesOfPack } from "../../data/pack-rules.ts";
import type { StoredPack } from "../../data/packs.ts";
import { review } from "../../data/schedule.ts";
import { inTurn } from "../../data/turns.ts";
import { upgradeSitting } from "../../data/upgrade/practising.ts";
import type { RunKeeper } from "../../run/local-link.ts";

export interface Sitting {
  readonly run: Run;
  readonly queue: readonly Entry[];
  readonly words: WordSource;
}

/** A sitting is kept move by move, so that a reload neither loses an answer nor improves its grade. */
export function sittingKeeper({ id, createdAt }: Run): RunKeeper {
  return {
    read() {
      const kept = local("sitting").get(id) as Run | undefined;
      return kept?.createdAt === createdAt ? kept : undefined;
    },
    save: (run) => local("sitting").put(run, id),
  };
}

/** Puts each word that has been played into the pack's schedule. A second call changes nothing. */
export function gradeSitting(run: Run): Promise<void> {
  const { packId: id, category } = splitPartId(run.id);
  return inTurn(async () => {
    const decks = database("practice");
    const cards = new Map((await decks.get(id))?.cards.map((card) => [card.text, card]));
    const grades = [...gradesIn(gameOf(GAMES, run.game), stateOf(run))].filter(
      ([text]) => (cards.get(text)?.reviewedAt ?? -1) < run.createdAt,
    );
    for (const [text, grade] of grades)
      cards.set(text, review(text, cards.get(text), grade, Date.now()));
    if (grades.length > 0)
      await decks.put({ id, ...(category && { category }), cards: [...cards.values()] });
  });
}

/** It is today's, the pack still has its words, and it is played as is now wanted, or is in mid-word. */
function canGoOn(run: Run, wanted: Pick<Run, "game" | "rules">, { entries }: StoredPack): boolean {
  const [game, { words, boards, end }] = [gameOf(GAMES, run.game), stateOf(run)];
  const byId = new Map(entries.map((entry) => [idOf(entry), entry]));
  const isCurrent = words.map(game.describe).every((word) => {
    const entry = byId.get(idOf(word));
    return entry?.text === word.text && (entry.hint || "") === (word.hint || "");
  });
  const isInWord = boards.some((board) => isOpenBoard(board) && game.result(board));
  const isAsWanted = run.game === wanted.game && hasRules(run, wanted.rules);
  return (
    !end &&
    isCurrent &&
    (isAsWanted || isInWord) &&
    localDate(run.createdAt) === localDate(Date.now())
  );
}

/** Of a pack or one of its categories. With `more`, it takes new words beyond the day's. */
export async function openPractice(
  id: string,
  more: boolean,
): Promise<{ pack: StoredPack; plan: PracticePlan; sitting: Sitting | null } | undefined> {
  const pack = await loadPack(id);
  if (!pack) return undefined;
  upgradeSitting(pack);
  const kept = local("sitting").get(id) as Run | undefined;
  if (kept) await gradeSitting(kept);
  const game = practiceGameOf(id);
  const deck = await database("practice").get(splitPartId(id).packId);
  const plan = planPractice(game, pack, deck, localDate(Date.now()));
  const queue = plan.today.length === 0 && more ? plan.fresh : plan.today;
  const rules = sittingRules(game, pack, rulesOfPack(id));
  const words = sittingWords(game, rules, pack, queue);
  if (kept && canGoOn(kept, { game: game.id, rules }, pack)) {
    // A word of another game is played to its end, and the sitting with it.
    const rest = kept.game === game.id ? words : { draw: () => null };
    return { pack, plan, sitting: { run: kept, queue, words: rest } };
  }
  if (kept) local("sitting").remove(id);
  const origin = { kind: "pack", id, name: pack.name } as const;
  const context = { now: Date.now(), random: Math.random, words };
  const run = queue.length > 0 && newRun(game, { id, origin, rules }, context);
  return { pack, plan, sitting: run ? { run, queue, words } : null };
}
