import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { listedAs, pupilWithToken } from "../../core/modes/homework/homework.ts";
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
  const guard = guardCodes("h", PER_ADDRESS.wrongHomework, async (code, tokenHash) => {
    const homework = await streams.submit(code);
    if (isRefusal(homework) || homework.deleted) return false;
    return homework.task.teacherHash === tokenHash || !!pupilWithToken(homework, tokenHash);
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
      if (role === "teacher" && homework.task.teacherHash !== call.tokenHash)
        return refuse("not-teacher");
      if (role === "pupil" && !pupilWithToken(homework, call.tokenHash))
        return refuse("no-such-pupil");
      return handle(homework);
    });
  }

  return {
    create: ({ request, tokenHash, withInput }) =>
      withInput(async (wanted) => {
        const made = await created.within(request, tokenHash, () =>
          setHomework(streams, tokenHash, wanted),
        );
        return made ?? refuse("too-fast");
      }),

    list: ({ tokenHash }) => listHomework(streams, tokenHash),

    invitation: (call) => onlyFor("anyone", call, invitationTo),

    join: (call) =>
      onlyFor("anyone", call, (homework) => {
        const [{ request, tokenHash }, { code }] = [call, homework];
        return call.withInput(async ({ name }) => {
          const join = (mayBeNew: boolean): Answer<PupilView> =>
            joinHomework(streams, code, tokenHash, name, mayBeNew);
          // A pupil who is known or on the class list takes no new place, and so is not counted.
          const hasPlace = pupilWithToken(homework, tokenHash) ?? listedAs(homework, name);
          const seated = hasPlace && (await join(false));
          if (seated && !(isRefusal(seated) && seated.refused === "too-many-joins")) return seated;
          const joined = await joins.within(`${networkOf(request)} ${code}`, () => join(true));
          return joined ?? refuse("too-many-joins");
        });
      }),

    play: (call) =>
      onlyFor("pupil", call, (homework) =>
        call.withInput((command) => playHomework(streams, homework, call.tokenHash, command)),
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
