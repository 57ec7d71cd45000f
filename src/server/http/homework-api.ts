import compression from "compression";
import { type Request, Router } from "express";
import { isRefusal, refuse } from "../../core/engine/refusal.ts";
import { listedAs, pupilWithToken } from "../../core/homework/homework.ts";
import { parseCode } from "../../core/room/code.ts";
import {
  nameSchema,
  newHomeworkSchema,
  pupilCommandSchema,
  teacherOrderSchema,
} from "../../protocol/schemas.ts";
import { invitationTo, joinHomework, playHomework } from "../homework/pupils.ts";
import { finishRemovals } from "../homework/removals.ts";
import { Reports } from "../homework/reports.ts";
import type { HomeworkShelf, Opened } from "../homework/shelf.ts";
import { listHomework, obey, setHomework } from "../homework/teachers.ts";
import { BODY_LIMITS, JOINS, PER_ADDRESS } from "../limits.ts";
import { expectBody } from "./body.ts";
import { CreationQuota } from "./creators.ts";
import { networkOf, Quota, WrongCodes } from "./quota.ts";
import { route, tokenHashOf } from "./routes.ts";
import { expectUpload } from "./uploads.ts";

type Role = "anyone" | "newcomer" | "pupil" | "teacher";
const NOT_IN_ROLE = {
  anyone: "bad-request",
  newcomer: "bad-request",
  pupil: "no-such-pupil",
  teacher: "not-teacher",
} as const;

export function createHomeworkApi(shelf: HomeworkShelf): Router {
  const reports = new Reports(shelf);
  const created = new CreationQuota(PER_ADDRESS.newHomework, shelf.services.store);
  const wrongCodes = new WrongCodes(PER_ADDRESS.wrongHomework);
  const joins = new Quota(JOINS.homework);

  /**
   * An address that has tried too many codes learns nothing more about any, right or wrong.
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
    // A deletion that was cut short is finished by whoever comes across it.
    if (!isRefusal(found) && found.deleted) await finishRemovals(shelf, found);
    const homework = isRefusal(found) || found.deleted ? null : found;
    const roles = {
      anyone: true,
      newcomer: tokenHash !== null,
      pupil: homework !== null && pupilWithToken(homework, tokenHash) !== undefined,
      teacher: homework?.task.teacherHash === tokenHash,
    };
    if (!roles.pupil && !roles.teacher && (await wrongCodes.areTooMany(request)))
      return refuse("too-fast");
    if (homework && roles[role]) return handle(homework, tokenHash ?? "");
    if (!homework) await wrongCodes.note(request, code);
    return refuse(homework ? NOT_IN_ROLE[role] : "no-such-homework");
  }

  return Router()
    .post(
      "/",
      route(async (request) => {
        const upload = expectUpload(request, BODY_LIMITS.homework, newHomeworkSchema);
        const tokenHash = tokenHashOf(request);
        if (!tokenHash) return refuse("bad-request");
        return upload(async (wanted) => {
          const create = (): Promise<object> => setHomework(shelf, tokenHash, wanted);
          return (await created.within(request, tokenHash, create)) ?? refuse("too-fast");
        });
      }),
    )
    .get(
      "/",
      route((request) => {
        const tokenHash = tokenHashOf(request);
        return tokenHash ? listHomework(shelf, tokenHash) : refuse("bad-request");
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
        return as("newcomer", request, async (homework, tokenHash) => {
          const [{ code }, { name }] = [homework, await read()];
          const key = `${networkOf(request)} ${code}`;
          const join = (mayBeNew: boolean): Promise<object> =>
            joinHomework(shelf, code, tokenHash, name, mayBeNew);
          // A pupil who is known or on the class list takes no new place, and so is not counted.
          const hasPlace = pupilWithToken(homework, tokenHash) ?? listedAs(homework, name);
          const seated = hasPlace && (await join(false));
          if (seated && !("refused" in seated && seated.refused === "too-many-joins"))
            return seated;
          return (await joins.within(key, () => join(true))) ?? refuse("too-many-joins");
        });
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
      route((request) =>
        as("teacher", request, async (homework) => {
          const report = await reports.report(homework);
          return report.version === request.query.known ? { unchanged: true } : report;
        }),
      ),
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
