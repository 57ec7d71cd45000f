import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { belongsTo, isThere, registerOf, teacherOf } from "../../core/class/class.ts";
import {
  type ClassSummary,
  type OwnClass,
  type TeacherView,
  viewForTeacher,
} from "../../core/class/view.ts";
import { pupilOf } from "../../core/modes/homework/homework.ts";
import type { Answer } from "../../protocol/failure.ts";
import { openLessonOf } from "../classes/lessons.ts";
import { markbookOf } from "../classes/markbook.ts";
import { findPass } from "../classes/passes.ts";
import type { School } from "../classes/school.ts";
import type { FoundClass } from "../classes/streams.ts";
import { admitByPass, createClass, orderClass, taughtBy } from "../classes/teachers.ts";
import { CurrentWork, workOfPupil } from "../classes/work.ts";
import type { Reports } from "../homework/reports.ts";
import { JOINS, PER_ADDRESS } from "../limits.ts";
import { type CodeGuard, guardCodes, guardSecrets } from "./code-guard.ts";
import type { Creations } from "./creators.ts";
import type { Handled, Handlers } from "./handlers.ts";
import { limitJoins } from "./quota.ts";

export function classHandlers(
  school: School,
  reports: Reports,
  creations: Creations,
): Handlers<"classes"> {
  const { homework } = school;
  const { classes } = homework;
  const create = creations.within(PER_ADDRESS.newClasses);
  const current = new CurrentWork(homework);
  const joining = limitJoins(JOINS.card);
  const guardPasses = guardSecrets(PER_ADDRESS.wrongCards, "wrong-card");
  const guard = guardCodes("c", PER_ADDRESS.wrongClasses, async (code, holders) =>
    belongsTo(await classes.current(code), holders),
  );

  function onlyFor<Result extends object>(
    role: "member" | "teacher",
    call: Parameters<CodeGuard>[0],
    handle: (group: FoundClass) => Handled<Result>,
  ): Answer<Result> {
    return guard(call, async (code) => {
      const group = await classes.current(code);
      if (!isThere(group)) return refuse("no-such-class");
      if (role === "teacher" && !teacherOf(group, call.holders)) return refuse("not-teacher");
      if (!belongsTo(group, call.holders)) return refuse("not-in-class");
      await classes.noteUse(code, group);
      return handle(group);
    });
  }

  async function viewForPupil(
    group: FoundClass,
    holders: readonly string[],
    which: "all" | "current",
  ): Answer<OwnClass> {
    const pupil = pupilOf(group, holders);
    if (!pupil) return refuse("not-in-class");
    const { code, name, closed } = group;
    const work = which === "all" ? group.work : await current.of(group);
    const lesson = closed ? null : await openLessonOf(classes, group);
    return {
      code,
      name,
      closed,
      lesson,
      you: pupil.name,
      work: await workOfPupil(homework, work, pupil.id),
    };
  }

  return {
    create: (call) =>
      call.withInput((wanted) => create(call, () => createClass(classes, call.caller, wanted))),

    async list({ holders }) {
      const taught: ClassSummary[] = [];
      for (const group of await taughtBy(classes, holders)) {
        const { code, name, closed, work } = group;
        const lesson = await openLessonOf(classes, group);
        taught.push({
          code,
          name,
          closed,
          lesson,
          pupils: registerOf(group).length,
          assignments: work.length,
          teachers: group.teachers.length,
        });
      }
      return { taught };
    },

    async attended({ holders }) {
      const attended: OwnClass[] = [];
      const open = (await classes.classesOf(holders)).filter(({ closed }) => !closed);
      for (const group of open) {
        const own = await viewForPupil(group, holders, "current");
        if (!isRefusal(own)) attended.push(own);
      }
      return { attended, isShutOut: open.some((group) => !belongsTo(group, holders)) };
    },

    open: (call) =>
      onlyFor<TeacherView | OwnClass>("member", call, async (group) => {
        if (!teacherOf(group, call.holders)) return viewForPupil(group, call.holders, "all");
        const lesson = await openLessonOf(classes, group);
        return viewForTeacher(group, call.holders, { lesson, now: classes.now() });
      }),

    order: (call) =>
      onlyFor("teacher", call, ({ code }) =>
        call.withInput(async (order) =>
          orderClass(school, await classes.current(code), order, call.holders),
        ),
      ),

    markbook: (call) =>
      onlyFor("teacher", call, (group) =>
        call.withInput(({ pupil }) => markbookOf(homework, reports, group, pupil)),
      ),

    previewPass: ({ request, holders, withInput }) =>
      withInput(({ code }) =>
        guardPasses(request, code, async () => {
          const pass = await findPass(classes, code);
          if (isRefusal(pass)) return pass;
          const { group, pupil } = pass;
          if (pupil && group.closed) return refuse("class-closed");
          const holds = pupil ? pupilOf(group, holders) === pupil : teacherOf(group, holders);
          const asker = holds ? "holder" : belongsTo(group, holders) ? "member" : "stranger";
          return { className: group.name, pupil: pupil?.name ?? null, asker } as const;
        }),
      ),

    usePass: ({ request, caller, withInput }) =>
      withInput((given) =>
        guardPasses(request, given.code, async () => {
          const pass = await findPass(classes, given.code);
          if (isRefusal(pass)) return pass;
          return joining(request, given.code, () => admitByPass(classes, caller, pass, given));
        }),
      ),
  };
}
