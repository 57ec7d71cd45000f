import * as z from "zod/mini";
import { DAY_MS } from "../base/dates.ts";
import { type Refusal, refuse } from "../base/refusal.ts";
import { count, flag, listOf, textUpTo } from "../game/schemas.ts";
import { LEARNING_GAME } from "../games/list.ts";
import { ownRulesSchema, pupilIds } from "../modes/homework/commands.ts";
import { maySetForOnePupil } from "../modes/homework/decide.ts";
import { pupilsOf } from "../modes/homework/homework.ts";
import { MAX_PLACES, MAX_PUPILS } from "../modes/homework/limits.ts";
import { typedName } from "../room/commands.ts";
import { cleanText } from "../words/clean.ts";
import type { ClassEvent, ClassPupil, SchoolClass, Teacher } from "./class.ts";
import { changed, isThere, passOf, pupilChanged, registerOf, teacherOf, unpick } from "./class.ts";
import { INVITE_DAYS, MAX_ASSIGNMENTS, MAX_LISTED_NAME_LENGTH, MAX_TEACHERS } from "./limits.ts";

const teacher = textUpTo(64);

export const classOrderSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("rename"), name: typedName }),
  z.object({ type: z.literal("close"), closed: z.boolean() }),
  z.object({ type: z.enum(["delete", "invite"]) }),
  z.object({ type: z.literal("add-pupils"), names: listOf(typedName) }),
  z.object({ type: z.literal("rename-pupil"), pupil: count, name: typedName }),
  z.object({
    type: z.literal("help"),
    pupil: count,
    moreTime: flag,
    rules: z.optional(ownRulesSchema),
  }),
  z.object({ type: z.enum(["remove", "replace-cards"]), pupils: pupilIds }),
  z.object({ type: z.literal("move"), pupils: pupilIds, to: textUpTo(64) }),
  z.object({ type: z.enum(["hand-over", "remove-teacher"]), teacher }),
]);
export type ClassOrder = z.infer<typeof classOrderSchema>;

export type ClassRefusal = Refusal<
  | "bad-request"
  | "bad-name"
  | "code-taken"
  | "listed-name-too-long"
  | "no-such-class"
  | "no-such-pupil"
  | "not-in-class"
  | "not-teacher"
  | "not-class-owner"
  | "owner-stays"
  | "class-unnamed"
  | "class-closed"
  | "class-full"
  | "markbook-full"
  | "too-many-classes"
  | "too-many-teachers"
  | "wrong-card"
  | "lesson-shared"
  | "door-shut"
  | "name-picked"
>;

export type Decided = ClassEvent[] | ClassRefusal;

export interface OrderContext {
  readonly holders: readonly string[];
  readonly now: number;
  /** Fresh codes: one for each card or invitation that the order makes. */
  readonly codes: readonly string[];
}

/** How a page names a teacher. */
export function teacherId({ holder }: Teacher): string {
  return holder.slice(0, 16);
}

export function findListedNameFault(typed: string): ClassRefusal | null {
  const { length } = [...cleanText(typed)];
  if (length === 0) return refuse("bad-name");
  return length > MAX_LISTED_NAME_LENGTH ? refuse("listed-name-too-long") : null;
}

export function findTeacherFault(
  group: SchoolClass,
  holders: readonly string[],
): ClassRefusal | null {
  if (!isThere(group)) return refuse("no-such-class");
  return teacherOf(group, holders) ? null : refuse("not-teacher");
}

/** Why this person cannot set homework or open a lesson for the class, if they cannot. */
export function findSettingFault(
  group: SchoolClass,
  holders: readonly string[],
): ClassRefusal | null {
  const isFull = group.work.length >= MAX_ASSIGNMENTS;
  return (
    findTeacherFault(group, holders) ??
    (group.closed ? refuse("class-closed") : isFull ? refuse("markbook-full") : null)
  );
}

function findSpaceFault(group: SchoolClass, more: number): ClassRefusal | null {
  const isFull =
    pupilsOf(group).length + more > MAX_PUPILS || group.pupils.length + more > MAX_PLACES;
  return isFull ? refuse("class-full") : null;
}

function originOf({ id, origin }: ClassPupil, classCode: string): string {
  return origin ?? `${classCode}:${id}`;
}

/** The half of a move in the class that they come to. One who comes back gets their old line in the markbook. */
export function admitMovers(
  group: SchoolClass,
  movers: readonly ClassPupil[],
  { from, to, now }: { from: string; to: string; now: number },
): Decided {
  if (group.closed) return refuse("class-closed");
  const known = new Map(pupilsOf(group).map((pupil) => [originOf(pupil, to), pupil]));
  let next = group.pupils.length;
  const events = movers.map((mover) => {
    const { name, card, holders, moreTime, rules } = mover;
    const brought = { name, card, holders, moreTime, rules, origin: originOf(mover, from) };
    const back = known.get(brought.origin);
    if (!back) return pupilChanged(next++, { ...brought, since: now });
    const { id, movedAt, away = [] } = back;
    return pupilChanged(id, {
      ...brought,
      movedAt: null,
      away: movedAt === null ? away : [...away, [movedAt, now]],
    });
  });
  return findSpaceFault(group, next - group.pupils.length) ?? events;
}

export function addPupils(
  group: SchoolClass,
  names: readonly string[],
  { codes, now: since }: OrderContext,
): Decided {
  return (
    names.map(findListedNameFault).find(Boolean) ??
    findSpaceFault(group, names.length) ??
    names.map((name, at) =>
      pupilChanged(group.pupils.length + at, { name: cleanText(name), card: codes[at], since }),
    )
  );
}

/** For "move", this is the half that happens in the class that they leave. */
export function decideOrder(group: SchoolClass, order: ClassOrder, context: OrderContext): Decided {
  const { holders, now, codes } = context;
  const fault = findTeacherFault(group, holders);
  if (fault) return fault;
  const among = (pupils: ClassPupil[]): ClassPupil[] =>
    pupils.filter(({ id }) => "pupils" in order && order.pupils.includes(id));
  switch (order.type) {
    case "rename":
      return findListedNameFault(order.name) ?? [changed({ name: cleanText(order.name) })];
    case "close":
      return order.closed === group.closed
        ? []
        : [changed({ closed: order.closed, closedAt: now })];
    case "add-pupils":
      return addPupils(group, order.names, context);
    case "rename-pupil":
    case "help":
      return changePupil(group.pupils[order.pupil], order);
    case "remove":
      return among(pupilsOf(group)).map(({ id }) => pupilChanged(id, { removed: true }));
    case "move":
      return among(registerOf(group)).map(({ id }) =>
        pupilChanged(id, { movedAt: now, holders: [] }),
      );
    case "replace-cards":
      return [
        ...among(registerOf(group)).map(({ id }, at) =>
          pupilChanged(id, { card: codes[at], holders: [] }),
        ),
        ...unpick(group, order.pupils),
      ];
    default:
      return decideForOwner(group, order, context);
  }
}

function changePupil(
  pupil: ClassPupil | undefined,
  order: Extract<ClassOrder, { pupil: number }>,
): Decided {
  if (!pupil || pupil.removed) return refuse("no-such-pupil");
  if (order.type === "rename-pupil")
    return (
      findListedNameFault(order.name) ?? [pupilChanged(pupil.id, { name: cleanText(order.name) })]
    );
  const { moreTime = pupil.moreTime, rules = {} } = order;
  return maySetForOnePupil(LEARNING_GAME, rules)
    ? [pupilChanged(pupil.id, { moreTime, rules: { ...pupil.rules, ...rules } })]
    : refuse("bad-request");
}

/** Any other teacher can only take herself out. */
function decideForOwner(
  group: SchoolClass,
  order: ClassOrder,
  { holders, now, codes: [code = ""] }: OrderContext,
): Decided {
  const [self, [owner]] = [teacherOf(group, holders), group.teachers];
  const named = group.teachers.find(
    (each) => "teacher" in order && teacherId(each) === order.teacher,
  );
  const others = group.teachers.filter((each) => each !== named);
  const leaves = order.type === "remove-teacher" && named === self;
  if (self !== owner && !leaves) return refuse("not-class-owner");
  if (order.type === "delete") return [changed({ deleted: true })];
  if (order.type === "invite")
    return [changed({ invite: { code, until: now + INVITE_DAYS * DAY_MS } })];
  if (order.type === "hand-over")
    return named ? [changed({ teachers: [named, ...others] })] : refuse("bad-request");
  // An open invitation may be known to whoever goes.
  return named === owner ? refuse("owner-stays") : [changed({ teachers: others, invite: null })];
}

/** One person is one pupil of a class, and a card beats a name that was picked at the door. */
function useCard(
  group: SchoolClass,
  pupil: ClassPupil,
  holder: string,
  holders: readonly string[],
): ClassEvent[] {
  const events = unpick(group, [pupil.id], holders);
  if (pupil.holders.includes(holder)) return events;
  const before = group.pupils.find((each) => each.holders.includes(holder));
  if (before)
    events.push(
      pupilChanged(before.id, { holders: before.holders.filter((hash) => hash !== holder) }),
    );
  return [...events, { type: "card-used", pupil: pupil.id, holder }];
}

/** Gives someone the place that a card or an invitation stands for. `name` is a new teacher's. */
export function usePass(
  group: SchoolClass,
  { code, name }: { code: string; name: string },
  { id: holder, holders }: { id: string; holders: readonly string[] },
  now: number,
): Decided {
  const pass = passOf(group, code, now);
  if (!pass) return refuse("wrong-card");
  if (pass.pupil)
    return group.closed ? refuse("class-closed") : useCard(group, pass.pupil, holder, holders);
  if (teacherOf(group, holders)) return [];
  if (group.teachers.length >= MAX_TEACHERS) return refuse("too-many-teachers");
  const teachers = [...group.teachers, { holder, name: cleanText(name) }];
  return findListedNameFault(name) ?? [changed({ teachers, invite: null })];
}
