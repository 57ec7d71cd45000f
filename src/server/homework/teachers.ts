import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { GAMES } from "../../core/games/list.ts";
import type { TeacherOrder } from "../../core/modes/homework/commands.ts";
import { classOf } from "../../core/modes/homework/homework.ts";
import { chooseWords, rulesOfTask } from "../../core/modes/homework/task.ts";
import type { HomeworkSummary } from "../../protocol/answers.ts";
import type { Failure } from "../../protocol/failure.ts";
import type { NewHomework } from "../../protocol/schemas.ts";
import { claimFreeCode } from "../free-code.ts";
import { listsOf } from "../lexicons.ts";
import { preparePack } from "../prepare.ts";
import { secureRandom } from "../secrets.ts";
import { infoOf } from "./pupils.ts";
import { finishRemovals } from "./removals.ts";
import {
  type HomeworkStreams,
  homeworkKey,
  type Opened,
  teacherKey,
  wordsRecord,
} from "./streams.ts";

/** So that nothing can be stored for good by a date far ahead. */
const LATEST_DUE_MS = 2 * 366 * 86_400_000;

export function summaryOf(homework: Opened): HomeworkSummary {
  const { code, task } = homework;
  const pupils = classOf(homework);
  const done = pupils.filter((pupil) => pupil.done).length;
  return {
    ...infoOf(homework),
    code,
    title: task.title,
    createdAt: task.createdAt,
    pupils: pupils.length,
    done,
  };
}

export async function setHomework(
  streams: HomeworkStreams,
  teacherHash: string,
  wanted: NewHomework,
): Promise<{ code: string } | Failure> {
  const { store } = streams.services;
  const { due, names } = wanted;
  const game = GAMES.find(({ id }) => id === wanted.game);
  if (!game || due.at > streams.now() + LATEST_DUE_MS) return refuse("bad-request");
  const plan = chooseWords(
    game,
    wanted,
    await listsOf(String(wanted.settings.language ?? "en")),
    secureRandom,
  );
  if (isRefusal(plan)) return plan;
  const { words, shownName } = await preparePack([game], plan.pack);
  const size = { words: words[game.id]?.length ?? 0, fromPack: wanted.pack !== null };
  const rules = rulesOfTask(game, plan, size);
  if (isRefusal(rules)) return rules;
  const task = {
    title: wanted.title,
    shownTitle: shownName,
    game: game.id,
    settings: plan.settings,
    rules,
    teacherHash,
    createdAt: streams.now(),
  };
  // The stream comes first, since it is what expires: nothing is ever stored that it does not lead to.
  const made = await claimFreeCode("h", (code) =>
    streams.submit(code, { type: "set", task, due, names }),
  );
  if (isRefusal(made)) return made;
  const saved =
    (await store.putRecords(homeworkKey(made.code), [[wordsRecord(task), plan.pack]])) &&
    (await store.putRecords(teacherKey(teacherHash), [[made.code, {}]]));
  return saved ? made : refuse("not-saved");
}

export async function listHomework(
  streams: HomeworkStreams,
  holders: readonly string[],
): Promise<{ homework: HomeworkSummary[] } | Failure> {
  const codes = await streams.services.store.recordNames(holders.map(teacherKey));
  const homework: HomeworkSummary[] = [];
  for (const one of await Promise.all(codes.map((code) => streams.submit(code)))) {
    if (!isRefusal(one)) {
      if (!one.deleted) homework.push(summaryOf(one));
    } else if (one.refused !== "no-such-homework") return one;
  }
  return { homework: homework.sort((one, other) => other.createdAt - one.createdAt) };
}

export async function orderHomework(
  streams: HomeworkStreams,
  code: string,
  order: TeacherOrder,
): Promise<{ ok: true } | Failure> {
  if (order.type === "move-due" && order.due.at > streams.now() + LATEST_DUE_MS)
    return refuse("bad-request");
  const homework = await streams.submit(code, order);
  if (isRefusal(homework)) return homework;
  if (["delete", "remove", "reset"].includes(order.type)) await finishRemovals(streams, homework);
  return { ok: true };
}
