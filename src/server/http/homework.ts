import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { listedAs, pupilOf } from "../../core/modes/homework/homework.ts";
import type { PupilView } from "../../protocol/answers.ts";
import type { Answer } from "../../protocol/failure.ts";
import { invitationTo, joinHomework, playHomework } from "../homework/pupils.ts";
import { finishRemovals } from "../homework/removals.ts";
import { Reports } from "../homework/reports.ts";
import type { HomeworkStreams, Opened } from "../homework/streams.ts";
import { listHomework, orderHomework, setHomework } from "../homework/teachers.ts";
import { JOINS, PER_ADDRESS } from "../limits.ts";
import type { CodeGuard } from "./code-guard.ts";
import { guardCodes } from "./code-guard.ts";
import { CreationQuota } from "./creators.ts";
import type { Handled, Handlers } from "./handlers.ts";
import { networkOf, Quota } from "./quota.ts";

type Role = "anyone" | "pupil" | "teacher";

export function homeworkHandlers(streams: HomeworkStreams): Handlers<"homework"> {
  const reports = new Reports(streams);
  const created = new CreationQuota(PER_ADDRESS.newHomework, streams.services.store);
  const joins = new Quota(JOINS.homework);
  const guard = guardCodes("h", PER_ADDRESS.wrongHomework, async (code, holders) => {
    const homework = await streams.submit(code);
    if (isRefusal(homework) || homework.deleted) return false;
    return holders.includes(homework.task.teacherHash) || !!pupilOf(homework, holders);
  });

  function onlyFor<Result extends object>(
    role: Role,
    call: Parameters<CodeGuard>[0],
    handle: (homework: Opened) => Handled<Result>,
  ): Answer<Result> {
    return guard(call, async (code) => {
      const homework = await streams.submit(code);
      if (isRefusal(homework)) return homework;
      if (homework.deleted) {
        // A deletion that was cut short is finished by whoever comes across it.
        await finishRemovals(streams, homework);
        return refuse("no-such-homework");
      }
      if (role === "teacher" && !call.holders.includes(homework.task.teacherHash))
        return refuse("not-teacher");
      if (role === "pupil" && !pupilOf(homework, call.holders)) return refuse("no-such-pupil");
      return handle(homework);
    });
  }

  return {
    create: ({ request, caller: { id }, withInput }) =>
      withInput(async (wanted) => {
        const made = await created.within(request, id, () => setHomework(streams, id, wanted));
        return made ?? refuse("too-fast");
      }),

    list: ({ holders }) => listHomework(streams, holders),

    invitation: (call) =>
      onlyFor("anyone", call, (homework) => invitationTo(homework, call.holders)),

    join: (call) =>
      onlyFor("anyone", call, (homework) => {
        const [{ request, caller }, { code }] = [call, homework];
        const known = pupilOf(homework, caller.holders);
        return call.withInput(async ({ name }) => {
          const join = (mayBeNew: boolean): Answer<PupilView> =>
            joinHomework(streams, code, known?.tokenHash ?? caller.id, name, mayBeNew);
          // A pupil who is known or on the class list takes no new place, and so is not counted.
          const hasPlace = known ?? listedAs(homework, name);
          const seated = hasPlace && (await join(false));
          if (seated && !(isRefusal(seated) && seated.refused === "too-many-joins")) return seated;
          const joined = await joins.within(`${networkOf(request)} ${code}`, () => join(true));
          return joined ?? refuse("too-many-joins");
        });
      }),

    play: (call) =>
      onlyFor("pupil", call, (homework) =>
        call.withInput((command) => playHomework(streams, homework, call.holders, command)),
      ),

    order: (call) =>
      onlyFor("teacher", call, ({ code }) =>
        call.withInput((order) => orderHomework(streams, code, order)),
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
