import { DAY_MS } from "../../core/base/dates.ts";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { findSettingFault } from "../../core/class/orders.ts";
import { GAMES } from "../../core/games/list.ts";
import type { Due, TeacherOrder } from "../../core/modes/homework/commands.ts";
import type { HomeworkCommand } from "../../core/modes/homework/decide.ts";
import { pupilsOf, type Task } from "../../core/modes/homework/homework.ts";
import { correctEntry } from "../../core/modes/homework/marking.ts";
import { chooseWords, rulesOfTask } from "../../core/modes/homework/task.ts";
import { identityOf, idOf, type Pack } from "../../core/words/pack.ts";
import type { HomeworkSummary } from "../../protocol/answers.ts";
import type { Answer, Failure } from "../../protocol/failure.ts";
import type { NewHomework } from "../../protocol/schemas.ts";
import { claimFreeCode } from "../free-code.ts";
import { listsOf } from "../lexicons.ts";
import { preparePack } from "../prepare.ts";
import { secureRandom } from "../secrets.ts";
import { infoOf } from "./pupils.ts";
import { finishRemovals } from "./removals.ts";
import type { HomeworkStreams, Opened } from "./streams.ts";
import { homeworkKey, teacherKey, teaches, wordsRecord } from "./streams.ts";

/** So that nothing can be stored for good by a date far ahead. */
const LATEST_DUE_MS = 2 * 366 * DAY_MS;

function isTooFar({ now }: HomeworkStreams, due: Due): boolean {
  return due.at > now() + LATEST_DUE_MS;
}

export function summaryOf(homework: Opened): HomeworkSummary {
  const { code, task, group } = homework;
  const pupils = pupilsOf(homework).filter(({ done, isExcused }) => done || !isExcused);
  return {
    ...infoOf(homework),
    code,
    title: task.title,
    createdAt: task.createdAt,
    pupils: pupils.length,
    done: pupils.filter((pupil) => pupil.done).length,
    class: group && { code: homework.class ?? "", name: group.name },
    isLesson: task.match !== undefined,
  };
}

/** Homework that is ready to be set, for any number of classes. */
export interface Plan {
  readonly task: Task;
  readonly due: Due;
  readonly pack: Pack;
}

export async function planHomework(
  streams: HomeworkStreams,
  teacherHash: string,
  wanted: Omit<NewHomework, "pack"> & { readonly pack: Omit<Pack, "name"> | null },
): Answer<Plan> {
  const game = GAMES.find(({ id }) => id === wanted.game);
  if (!game) return refuse("bad-request");
  if (isTooFar(streams, wanted.due)) return refuse("due-too-far");
  const lists = await listsOf(String(wanted.settings.language ?? "en"));
  const chosen = chooseWords(game, wanted, lists, secureRandom);
  if (isRefusal(chosen)) return chosen;
  const { words, shownName } = await preparePack([game], chosen.pack);
  const size = { words: words[game.id]?.length ?? 0, fromPack: wanted.pack !== null };
  const rules = rulesOfTask(game, chosen, size);
  if (isRefusal(rules)) return rules;
  const task = {
    title: wanted.title,
    shownTitle: shownName,
    game: game.id,
    settings: chosen.settings,
    rules,
    teacherHash,
    createdAt: streams.now(),
  };
  return { task, due: wanted.due, pack: chosen.pack };
}

export function storeWords(streams: HomeworkStreams, code: string, plan: Plan): Promise<boolean> {
  return streams.services.store.putRecords(homeworkKey(code), [
    [wordsRecord(plan.task), plan.pack],
  ]);
}

/** `to` is a class, and the holders of the one who sets it. */
export async function setHomework(
  streams: HomeworkStreams,
  plan: Plan,
  to?: { readonly class: string; readonly holders: readonly string[] },
): Answer<{ code: string }> {
  const { task, due } = plan;
  // The stream comes first, since it is what expires: nothing is ever stored that it does not lead to.
  const made = await claimFreeCode("h", (code) =>
    streams.submit(code, { type: "set", task, due, class: to?.class }),
  );
  if (isRefusal(made)) return made;
  const { code } = made;
  if (!(await storeWords(streams, code, plan))) return refuse("not-saved");
  if (!to) {
    const saved = await streams.services.store.putRecords(teacherKey(task.teacherHash), [
      [code, {}],
    ]);
    return saved ? made : refuse("not-saved");
  }
  const listed = await streams.classes.submit(
    to.class,
    (group) => findSettingFault(group, to.holders) ?? [{ type: "work-added", code }],
  );
  return isRefusal(listed) ? listed : made;
}

/** What was set without a class. Other homework is listed by its class. */
export async function listHomework(
  streams: HomeworkStreams,
  holders: readonly string[],
): Promise<{ homework: HomeworkSummary[] }> {
  const homework: HomeworkSummary[] = [];
  for (const code of await streams.services.store.recordNames(holders.map(teacherKey))) {
    const one = await streams.open(code);
    if (!isRefusal(one) && !one.deleted && teaches(one, holders)) homework.push(summaryOf(one));
  }
  return { homework: homework.sort((one, other) => other.createdAt - one.createdAt) };
}

/** Null if it changes nothing. */
async function changeOfWord(
  streams: HomeworkStreams,
  code: string,
  order: Extract<TeacherOrder, { word: string }>,
): Promise<HomeworkCommand | Failure | null> {
  const homework = await streams.open(code);
  if (isRefusal(homework)) return homework;
  const { pack, played } = await streams.wordsOf(homework);
  const id = order.word;
  const entry = pack.entries.findLast((each) => idOf(each) === id);
  const isSet = entry && played.some((word) => idOf(word) === id);
  if (order.type === "drop-word" && (isSet || homework.corrections.has(id)))
    return { type: "word-changed", id, entry: null };
  if (!isSet || order.type === "drop-word") return refuse("no-such-word");
  const corrected = correctEntry(entry, order);
  if (corrected.text === entry.text && corrected.hint === (entry.hint || undefined)) return null;
  const identity = identityOf(corrected, pack.language);
  if (played.some((word) => idOf(word) !== id && identityOf(word, pack.language) === identity))
    return refuse("word-twice");
  return corrected.text && homework.game.suits(corrected, pack.language)
    ? { type: "word-changed", id, entry: corrected }
    : refuse("word-unsuited");
}

export async function orderHomework(
  streams: HomeworkStreams,
  code: string,
  order: TeacherOrder,
  by?: readonly string[],
): Answer<{ ok: true }> {
  if (order.type === "move-due" && isTooFar(streams, order.due)) return refuse("due-too-far");
  const command = "word" in order ? await changeOfWord(streams, code, order) : order;
  if (!command || isRefusal(command)) return command ?? { ok: true };
  const homework = await streams.submit(code, command, by);
  if (isRefusal(homework)) return homework;
  if (["delete", "remove", "merge", "reset"].includes(order.type))
    await finishRemovals(streams, homework);
  return { ok: true };
}
