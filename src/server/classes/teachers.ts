import { isRefusal, refuse } from "../../core/base/refusal.ts";
import {
  belongsTo,
  changed,
  registerOf,
  type SchoolClass,
  teacherOf,
} from "../../core/class/class.ts";
import { MAX_CLASSES, MAX_LISTED_NAME_LENGTH } from "../../core/class/limits.ts";
import type { ClassOrder, Decided } from "../../core/class/orders.ts";
import {
  addPupils,
  admitMovers,
  decideOrder,
  findListedNameFault,
  findTeacherFault,
  usePass,
} from "../../core/class/orders.ts";
import { MAX_PUPILS } from "../../core/modes/homework/limits.ts";
import { cleanText } from "../../core/words/clean.ts";
import type { Answer } from "../../protocol/failure.ts";
import { claimFreeCode } from "../free-code.ts";
import type { Caller } from "../people/streams.ts";
import { orSweep } from "../sweep.ts";
import { checkLessonAgain } from "./lessons.ts";
import { type FoundPass, forwardPass, retirePasses, withNewPasses } from "./passes.ts";
import { finishRemovals } from "./removals.ts";
import type { School } from "./school.ts";
import type { ClassStreams, FoundClass } from "./streams.ts";

type Someone = Pick<Caller, "id" | "holders">;
type Done = Answer<{ ok: true }>;

/** After these, someone who is in the lesson may no longer belong there. */
const SHUT_OUT: readonly ClassOrder["type"][] = [
  "remove",
  "move",
  "replace-cards",
  "remove-teacher",
  "close",
];

export async function taughtBy(
  classes: ClassStreams,
  holders: readonly string[],
): Promise<FoundClass[]> {
  return (await classes.classesOf(holders)).filter((group) => teacherOf(group, holders));
}

export async function createClass(
  classes: ClassStreams,
  { id: holder, holders }: Someone,
  wanted: { readonly name: string; readonly pupils: readonly string[]; readonly teacher: string },
): Answer<{ code: string }> {
  const fault = [wanted.name, ...wanted.pupils].map(findListedNameFault).find(Boolean);
  if (fault) return fault;
  if (wanted.pupils.length > MAX_PUPILS) return refuse("class-full");
  if ((await taughtBy(classes, holders)).length >= MAX_CLASSES) return refuse("too-many-classes");
  const [name, now] = [cleanText(wanted.name), classes.now()];
  const teachers = [{ holder, name: cleanText(wanted.teacher.slice(0, MAX_LISTED_NAME_LENGTH)) }];
  const make = (group: SchoolClass, codes: readonly string[]): Decided => {
    const added = addPupils(group, wanted.pupils, { holders, now, codes });
    return isRefusal(added) ? added : [changed({ name, teachers, usedAt: now }), ...added];
  };
  return claimFreeCode("c", async (code) => {
    if (!(await classes.listFor(holder, code))) return refuse("not-saved");
    return withNewPasses(
      classes,
      { class: code, kind: "card", count: wanted.pupils.length },
      (codes) =>
        classes.submit(code, (group) =>
          group.version > 0 ? refuse("code-taken") : make(group, codes),
        ),
    );
  });
}

/** The half of a move that comes first, so that a pupil is never in neither class. It can be repeated. */
async function moveIn(
  classes: ClassStreams,
  from: FoundClass,
  { pupils: ids, to }: Extract<ClassOrder, { type: "move" }>,
  holders: readonly string[],
): Answer<object> {
  if (to === from.code) return refuse("bad-request");
  const fault = findTeacherFault(await classes.current(to), holders);
  if (fault) return fault;
  const moving = registerOf(from).filter(({ id }) => ids.includes(id));
  for (const { card, holders: theirs } of moving) {
    const steps = [
      forwardPass(classes, card, to),
      ...theirs.map((hash) => classes.listFor(hash, to)),
    ];
    if ((await Promise.all(steps)).includes(false)) return refuse("not-saved");
  }
  const move = { from: from.code, to, now: classes.now() };
  return classes.submit(
    to,
    (group) => findTeacherFault(group, holders) ?? admitMovers(group, moving, move),
  );
}

function countPasses(order: ClassOrder): number {
  if (order.type === "add-pupils") return order.names.length;
  return order.type === "replace-cards" ? order.pupils.length : Number(order.type === "invite");
}

export async function orderClass(
  school: School,
  before: FoundClass,
  order: ClassOrder,
  holders: readonly string[],
): Done {
  const [{ classes }, { code }] = [school.homework, before];
  const moved = order.type === "move" && (await moveIn(classes, before, order, holders));
  if (moved && isRefusal(moved)) return moved;
  const kind = order.type === "invite" ? "teacher" : "card";
  const group = await withNewPasses(
    classes,
    { class: code, kind, count: countPasses(order) },
    (codes) =>
      classes.submit(code, (state) =>
        decideOrder(state, order, { holders, now: classes.now(), codes }),
      ),
  );
  if (isRefusal(group)) return group;
  const replaced = before.pupils.filter(({ id, card }) => card !== group.pupils[id]?.card);
  const old = [...replaced.map(({ card }) => card), ...(before.invite ? [before.invite.code] : [])];
  await orSweep(classes, async () => {
    await retirePasses(classes, old);
    for (const { holder } of group.deleted ? [] : before.teachers)
      if (!belongsTo(group, [holder])) await classes.unlistFor(holder, code);
  });
  if (SHUT_OUT.includes(order.type)) await checkLessonAgain(school, group);
  if (order.type === "remove" || order.type === "delete") await finishRemovals(school, group);
  return { ok: true };
}

/** Gives a person the place that a card or an invitation stands for. */
export async function admitByPass(
  classes: ClassStreams,
  someone: Someone,
  { group: { code }, pupil }: FoundPass,
  pass: { code: string; name: string },
): Answer<{ code: string }> {
  if (!pupil && (await taughtBy(classes, someone.holders)).length >= MAX_CLASSES)
    return refuse("too-many-classes");
  if (!(await classes.listFor(someone.id, code))) return refuse("not-saved");
  const group = await classes.submit(code, (state) => usePass(state, pass, someone, classes.now()));
  if (isRefusal(group)) return group;
  await orSweep(classes, () => retirePasses(classes, [pass.code]));
  return { code };
}
