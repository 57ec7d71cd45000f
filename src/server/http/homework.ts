import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { findSettingFault } from "../../core/class/orders.ts";
import { pupilOf } from "../../core/modes/homework/homework.ts";
import type { Answer, Failure } from "../../protocol/failure.ts";
import { invitationTo, joinHomework, playHomework } from "../homework/pupils.ts";
import { finishRemovals } from "../homework/removals.ts";
import type { Reports } from "../homework/reports.ts";
import { type HomeworkStreams, type Opened, teaches } from "../homework/streams.ts";
import {
  listHomework,
  orderHomework,
  type Plan,
  planHomework,
  setHomework,
} from "../homework/teachers.ts";
import { JOINS, PER_ADDRESS } from "../limits.ts";
import type { CodeGuard } from "./code-guard.ts";
import { guardCodes } from "./code-guard.ts";
import type { Creations } from "./creators.ts";
import type { Handled, Handlers } from "./handlers.ts";
import { limitJoins } from "./quota.ts";

type Role = "anyone" | "pupil" | "teacher";

export function homeworkHandlers(
  streams: HomeworkStreams,
  reports: Reports,
  creations: Creations,
): Handlers<"homework"> {
  const create = creations.within(PER_ADDRESS.newHomework);
  const joining = limitJoins(JOINS.homework);
  const guard = guardCodes("h", PER_ADDRESS.wrongHomework, async (code, holders) => {
    const homework = await streams.open(code);
    if (isRefusal(homework) || homework.deleted) return false;
    return teaches(homework, holders) || !!pupilOf(homework, holders);
  });

  function onlyFor<Result extends object>(
    role: Role,
    call: Parameters<CodeGuard>[0],
    handle: (homework: Opened) => Handled<Result>,
  ): Answer<Result> {
    return guard(call, async (code) => {
      const homework = await streams.open(code);
      if (isRefusal(homework)) return homework;
      if (homework.deleted) {
        // A deletion that was cut short is finished by whoever comes across it.
        await finishRemovals(streams, homework);
        return refuse("no-such-homework");
      }
      if (role === "teacher" && !teaches(homework, call.holders)) return refuse("not-teacher");
      if (role === "pupil" && !pupilOf(homework, call.holders)) return refuse("no-such-pupil");
      if (role !== "anyone" && homework.class && homework.group)
        await streams.classes.noteUse(homework.class, homework.group);
      return handle(homework);
    });
  }

  return {
    create: (call) =>
      call.withInput(async (wanted) => {
        const { id, holders } = call.caller;
        const classes = [...new Set(wanted.classes)];
        // All are checked first, so that it is not set for some of them only.
        for (const code of classes) {
          const fault = findSettingFault(await streams.classes.current(code), holders);
          if (fault) return fault;
        }
        let plan: Plan | Failure | undefined;
        const set = (code?: string): Answer<{ code: string }> =>
          create(call, async () => {
            plan ??= await planHomework(streams, id, wanted);
            if (isRefusal(plan)) return plan;
            return setHomework(streams, plan, code ? { class: code, holders } : undefined);
          });
        const made: { code: string }[] = [];
        for (const code of classes.length > 0 ? classes : [undefined]) {
          const one = await set(code);
          if (!isRefusal(one)) made.push(one);
          else {
            // Otherwise the next try would set it twice for those.
            for (const each of made) await orderHomework(streams, each.code, { type: "delete" });
            return one;
          }
        }
        return made[0] as { code: string };
      }),

    list: ({ holders }) => listHomework(streams, holders),

    invitation: (call) =>
      onlyFor("anyone", call, (homework) => invitationTo(homework, call.holders)),

    join: (call) =>
      onlyFor("anyone", call, (homework) =>
        call.withInput(async ({ name }) => {
          const { request, caller, holders } = call;
          if (pupilOf(homework, holders))
            return playHomework(streams, homework, holders, { type: "open" });
          return joining(request, homework.code, () =>
            joinHomework(streams, homework, caller.id, name),
          );
        }),
      ),

    play: (call) =>
      onlyFor("pupil", call, (homework) =>
        call.withInput((command) => playHomework(streams, homework, call.holders, command)),
      ),

    order: (call) =>
      onlyFor("teacher", call, ({ code }) =>
        call.withInput((order) => orderHomework(streams, code, order, call.holders)),
      ),

    words: (call) =>
      onlyFor("teacher", call, async (homework) => {
        const { game, settings } = homework.task;
        return { pack: (await streams.wordsOf(homework)).pack, game, settings };
      }),

    report: (call) =>
      onlyFor("teacher", call, (homework) =>
        call.withInput(async ({ known }) => {
          const report = await reports.report(homework);
          return report.version === known ? { unchanged: true as const } : report;
        }),
      ),

    results: (call) =>
      onlyFor("teacher", call, async (homework) => {
        const pupil = homework.pupils[Number(call.params.pupil)];
        if (!pupil || pupil.removed) return refuse("no-such-pupil");
        return { results: await reports.results(homework, pupil) };
      }),
  };
}
