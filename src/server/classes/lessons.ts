import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { changed, registerOf, unpick } from "../../core/class/class.ts";
import {
  type Absentee,
  absentFrom,
  doorMsOf,
  seatInLesson,
  seatOfPupil,
  TEACHERS_SEAT,
} from "../../core/class/lesson.ts";
import { DOOR_MINUTES } from "../../core/class/limits.ts";
import { findSettingFault } from "../../core/class/orders.ts";
import { pupilOf } from "../../core/modes/homework/homework.ts";
import type { Lesson, RoomEvent } from "../../core/room/state.ts";
import type { Answer } from "../../protocol/failure.ts";
import type { NewLesson } from "../../protocol/schemas.ts";
import type { School } from "./school.ts";
import type { ClassStreams, FoundClass } from "./streams.ts";

type Done = Answer<{ ok: true }>;

/** It reads the room's first commit, which is cheaper than to ask the room and does not wake it. */
async function lessonIn({ services }: ClassStreams, room: string): Promise<Lesson | undefined> {
  const [first] = await services.store.read(room, 0, 0);
  const event = first?.events[0] as RoomEvent | undefined;
  return event?.type === "lesson-opened" ? event.lesson : undefined;
}

/** Null for a room that is no lesson. A class that has opened another since is not among them. */
export async function classesIn(classes: ClassStreams, room: string): Promise<FoundClass[] | null> {
  const lesson = await lessonIn(classes, room);
  if (!lesson) return null;
  const all = await Promise.all(lesson.classes.map((code) => classes.current(code)));
  return all.filter((group) => group.lesson?.room === room);
}

export async function openLessonOf(
  classes: ClassStreams,
  group: FoundClass,
): Promise<string | null> {
  const room = group.lesson?.room;
  return room && (await lessonIn(classes, room))?.classes.includes(group.code) ? room : null;
}

/** Everyone in the class's lesson has to join again, which only those who still belong there can. */
export async function checkLessonAgain(school: School, group: FoundClass): Promise<void> {
  const room = await openLessonOf(school.homework.classes, group);
  if (room) await school.directory.call(room, "close");
}

/** A class has one lesson at a time, so any that is open ends first. */
export async function openLesson(
  school: School,
  holders: readonly string[],
  wanted: NewLesson,
): Answer<{ code: string }> {
  const { classes } = school.homework;
  const groups = await Promise.all(
    [...new Set(wanted.classes)].map((code) => classes.current(code)),
  );
  const fault = groups.map((group) => findSettingFault(group, holders)).find(Boolean);
  if (fault) return fault;
  const earlier = new Set<string>();
  for (const group of groups) {
    const room = await openLessonOf(classes, group);
    if (!room) continue;
    if (seatInLesson((await classesIn(classes, room)) ?? [], holders)?.key !== TEACHERS_SEAT)
      return refuse("lesson-shared");
    earlier.add(room);
  }
  for (const room of earlier) {
    const ended = await school.directory.endLesson(room);
    if (isRefusal(ended)) return ended;
  }
  const [codes, openedAt] = [groups.map(({ code }) => code), classes.now()];
  const room = await school.directory.create(TEACHERS_SEAT, wanted, {
    classes: codes,
    date: wanted.date,
    openedAt,
  });
  if (isRefusal(room)) return room;
  const lesson = { room: room.code, openedAt, filed: 0, doorUntil: 0, picks: [] };
  const opened = await Promise.all(
    codes.map((code) =>
      classes.submit(
        code,
        (group) => findSettingFault(group, holders) ?? [changed({ lesson, usedAt: openedAt })],
      ),
    ),
  );
  return opened.find(isRefusal) ?? room;
}

export async function setDoor(
  classes: ClassStreams,
  groups: readonly FoundClass[],
  open: boolean,
): Done {
  const doorUntil = open ? classes.now() + DOOR_MINUTES * 60_000 : 0;
  const all = await Promise.all(
    groups.map(({ code }) =>
      classes.submit(code, () => [{ type: "lesson-changed", changes: { doorUntil } }]),
    ),
  );
  return all.find(isRefusal) ?? { ok: true };
}

export async function absentees(
  { directory }: School,
  room: string,
  groups: readonly FoundClass[],
): Answer<Absentee[]> {
  const present = await directory.call(room, "presentSeats");
  return isRefusal(present) ? present : absentFrom(groups, present);
}

/** While the door is open, anyone at it can take the seat of a pupil who is not there. */
export async function pickName(
  school: School,
  room: string,
  groups: readonly FoundClass[],
  { holder, ...wanted }: Omit<Absentee, "name"> & { readonly holder: string },
): Done {
  const { classes } = school.homework;
  if (doorMsOf(groups, classes.now()) === 0) return refuse("door-shut");
  const absent = await absentees(school, room, groups);
  if (isRefusal(absent)) return absent;
  if (!absent.some((each) => each.class === wanted.class && each.pupil === wanted.pupil))
    return refuse("name-picked");
  const picked = await classes.submit(wanted.class, (group) => {
    const isOpen = group.lesson?.room === room && doorMsOf([group], classes.now()) > 0;
    if (!isOpen || !registerOf(group).some(({ id }) => id === wanted.pupil))
      return refuse("door-shut");
    return [{ type: "name-picked", pupil: wanted.pupil, holder }];
  });
  return isRefusal(picked) ? picked : { ok: true };
}

/** A pupil who takes their seat by their card has it back from anyone who picked their name. */
export async function reclaimSeat(
  classes: ClassStreams,
  groups: readonly FoundClass[],
  seat: string,
  holders: readonly string[],
): Promise<void> {
  for (const group of groups) {
    const pupil = pupilOf(group, holders);
    if (pupil && seatOfPupil(group.code, pupil.id) === seat && unpick(group, [pupil.id]).length > 0)
      await classes.submit(group.code, (state) => unpick(state, [pupil.id]));
  }
}
