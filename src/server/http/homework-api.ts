import compression from "compression";
import { type Request, Router } from "express";
import { isRefusal, refuse } from "../../core/engine/refusal.ts";
import { pupilWithToken } from "../../core/homework/homework.ts";
import { parseCode } from "../../core/room/code.ts";
import {
  nameSchema,
  newHomeworkSchema,
  pupilCommandSchema,
  teacherOrderSchema,
} from "../../protocol/schemas.ts";
import { invitationTo, joinHomework, playHomework } from "../homework/pupils.ts";
import { Reports } from "../homework/reports.ts";
import type { HomeworkShelf, Opened } from "../homework/shelf.ts";
import { listHomework, obey, setHomework } from "../homework/teachers.ts";
import { BODY_LIMITS, PER_ADDRESS } from "../limits.ts";
import { expectBody } from "./body.ts";
import { Quota } from "./quota.ts";
import { route, tokenHashOf } from "./routes.ts";

type Role = "anyone" | "newcomer" | "pupil" | "teacher";
const NOT_IN_ROLE = {
  anyone: "bad-request",
  newcomer: "bad-request",
  pupil: "no-such-pupil",
  teacher: "not-teacher",
} as const;

export function createHomeworkApi(shelf: HomeworkShelf): Router {
  const reports = new Reports(shelf);
  const created = new Quota(PER_ADDRESS.newHomework);
  const wrongTries = new Quota(PER_ADDRESS.wrongHomework);

  /**
   * An address that has tried too many codes or keys learns nothing more about any, right or wrong.
   * The pupils and teachers behind it who hold a key play on.
   */
  async function as(
    role: Role,
    request: Request,
    handle: (homework: Opened, tokenHash: string) => object | Promise<object>,
  ): Promise<object> {
    const code = parseCode(String(request.params.code), "h");
    const tokenHash = tokenHashOf(request);
    const found = code ? await shelf.tell(code) : refuse("no-such-homework");
    if (isRefusal(found) && found.refused !== "no-such-homework") return found;
    const homework = isRefusal(found) || found.deleted ? null : found;
    const roles = {
      anyone: true,
      newcomer: tokenHash !== null,
      pupil: homework !== null && pupilWithToken(homework, tokenHash) !== undefined,
      teacher: homework?.task.teacherHash === tokenHash,
    };
    if (!roles.pupil && !roles.teacher && (await wrongTries.isSpent(request)))
      return refuse("too-fast");
    if (homework && roles[role]) return handle(homework, tokenHash ?? "");
    await wrongTries.spend(request);
    return refuse(homework ? NOT_IN_ROLE[role] : "no-such-homework");
  }

  return Router()
    .post(
      "/",
      route(async (request) => {
        const read = expectBody(request, BODY_LIMITS.homework, newHomeworkSchema);
        const tokenHash = tokenHashOf(request);
        if (!tokenHash) return refuse("bad-request");
        if (!(await created.spend(request))) return refuse("too-fast");
        return setHomework(shelf, tokenHash, await read());
      }),
    )
    .get(
      "/",
      route(async (request) => {
        const tokenHash = tokenHashOf(request);
        if (!tokenHash) return refuse("bad-request");
        const list = await listHomework(shelf, tokenHash);
        const isUnknown = !isRefusal(list) && list.homework.length === 0;
        return isUnknown && !(await wrongTries.spend(request)) ? refuse("too-fast") : list;
      }),
    )
    .get(
      "/:code",
      route((request) => as("anyone", request, invitationTo)),
    )
    .post(
      "/:code/pupils",
      route((request) => {
        const read = expectBody(request, BODY_LIMITS.small, nameSchema);
        return as("newcomer", request, async ({ code }, tokenHash) =>
          joinHomework(shelf, code, tokenHash, (await read()).name),
        );
      }),
    )
    .post(
      "/:code/moves",
      route((request) => {
        const read = expectBody(request, BODY_LIMITS.small, pupilCommandSchema);
        return as("pupil", request, async (homework, tokenHash) =>
          playHomework(shelf, homework, tokenHash, await read()),
        );
      }),
    )
    .post(
      "/:code/orders",
      route((request) => {
        const read = expectBody(request, BODY_LIMITS.small, teacherOrderSchema);
        return as("teacher", request, async ({ code }) => obey(shelf, code, await read()));
      }),
    )
    .get(
      "/:code/words",
      route((request) =>
        as("teacher", request, async (homework) => {
          const { game, settings } = homework.task;
          return { pack: (await shelf.wordsOf(homework)).pack, game, settings };
        }),
      ),
    )
    .get(
      "/:code/report",
      compression(),
      route((request) => as("teacher", request, (homework) => reports.report(homework))),
    )
    .get(
      "/:code/report/:pupil",
      route((request) =>
        as("teacher", request, async (homework) => {
          const pupil = homework.pupils[Number(request.params.pupil)];
          return pupil && !pupil.removed
            ? { boards: await reports.boards(homework, pupil) }
            : refuse("no-such-pupil");
        }),
      ),
    );
}
