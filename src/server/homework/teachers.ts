import { isRefusal, refuse } from "../../core/engine/refusal.ts";
import { classOf } from "../../core/homework/homework.ts";
import { chooseWords, rulesOfTask } from "../../core/homework/task.ts";
import type { Failure } from "../../protocol/api.ts";
import type { HomeworkSummary, NewHomework, TeacherOrder } from "../../protocol/homework.ts";
import { claimFreeCode } from "../free-code.ts";
import { listsOf } from "../lexicons.ts";
import { preparePack } from "../prepare.ts";
import { hashToken, secureRandom } from "../secrets.ts";
import { infoOf } from "./pupils.ts";
import { finishRemovals } from "./removals.ts";
import { type HomeworkShelf, homeworkKey, type Opened, teacherKey, wordsRecord } from "./shelf.ts";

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
  shelf: HomeworkShelf,
  teacherHash: string,
  wanted: NewHomework,
): Promise<{ code: string } | Failure> {
  const { store, games } = shelf.services;
  const { due, names } = wanted;
  const game = games.find(({ id }) => id === wanted.game);
  if (!game || due.at > shelf.now() + LATEST_DUE_MS) return refuse("bad-request");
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
    createdAt: shelf.now(),
  };
  // The stream comes first, since it is what expires: nothing is ever stored that it does not lead to.
  const made = await claimFreeCode("h", (code) =>
    shelf.tell(code, { type: "set", task, due, names }),
  );
  if (isRefusal(made)) return made;
  const saved =
    (await store.putRecords(homeworkKey(made.code), [[wordsRecord(task), plan.pack]])) &&
    (await store.putRecords(teacherKey(teacherHash), [[made.code, {}]]));
  return saved ? made : refuse("not-saved");
}

export async function listHomework(
  shelf: HomeworkShelf,
  teacherHash: string,
): Promise<{ homework: HomeworkSummary[] } | Failure> {
  const codes = await shelf.services.store.recordNames(teacherKey(teacherHash));
  const homework: HomeworkSummary[] = [];
  for (const one of await Promise.all(codes.map((code) => shelf.tell(code)))) {
    if (!isRefusal(one)) {
      if (!one.deleted) homework.push(summaryOf(one));
    } else if (one.refused !== "no-such-homework") return one;
  }
  return { homework };
}

export async function obey(
  shelf: HomeworkShelf,
  code: string,
  order: TeacherOrder,
): Promise<{ ok: true } | Failure> {
  if (order.type === "move-due" && order.due.at > shelf.now() + LATEST_DUE_MS)
    return refuse("bad-request");
  const command =
    order.type === "new-device"
      ? { type: order.type, pupil: order.pupil, tokenHash: hashToken(order.token) }
      : order;
  const homework = await shelf.tell(code, command);
  if (isRefusal(homework)) return homework;
  if (["delete", "remove", "reset"].includes(order.type)) await finishRemovals(shelf, homework);
  return { ok: true };
}
