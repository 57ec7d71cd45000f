import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { doorMsOf, seatInLesson, TEACHERS_SEAT } from "../../core/class/lesson.ts";
import type { Answer } from "../../protocol/failure.ts";
import type { Reservation } from "../../protocol/messages.ts";
import {
  absentees,
  classesIn,
  openLesson,
  pickName,
  reclaimSeat,
  setDoor,
} from "../classes/lessons.ts";
import type { FoundClass } from "../classes/streams.ts";
import { JOINS, PER_ADDRESS } from "../limits.ts";
import type { Holdings } from "../people/removals.ts";
import { currentPayer } from "../storage/payer.ts";
import { type CodeGuard, guardCodes } from "./code-guard.ts";
import type { Creations } from "./creators.ts";
import type { Handled, Handlers } from "./handlers.ts";
import { limitJoins, networkOf, Quota } from "./quota.ts";

/** Who a caller is to a room. */
interface Visit {
  readonly code: string;
  /** The keys under which they may have a seat. */
  readonly holders: readonly string[];
  /** For a lesson: its classes, and the seat that one of them gives the caller. */
  readonly classes: readonly FoundClass[] | null;
  readonly seat: ReturnType<typeof seatInLesson>;
}

/** A lesson is a room, so the two share their limits. */
export function roomHandlers(
  all: Holdings,
  creations: Creations,
): {
  rooms: Handlers<"rooms">;
  lessons: Handlers<"lessons">;
} {
  const [{ directory }, { classes }] = [all, all.homework];
  const create = creations.within(PER_ADDRESS.newRooms, refuse("too-many-rooms"));
  const packs = new Quota(PER_ADDRESS.packs);
  const joining = limitJoins(JOINS.room);

  async function visitOf(code: string, own: readonly string[]): Promise<Visit> {
    const groups = await classesIn(classes, code);
    const seat = groups && seatInLesson(groups, own);
    return { code, classes: groups, seat, holders: groups ? (seat ? [seat.key] : []) : own };
  }

  const guard = guardCodes("r", PER_ADDRESS.wrongCodes, async (code, own) => {
    const { holders, seat } = await visitOf(code, own);
    const role = await directory.call(code, "roleOf", holders);
    return !isRefusal(role) && (role.seated || seat !== null);
  });

  /** Any room is open to anyone with its code. A lesson is open to its classes. */
  function inside<Result extends object>(
    call: Parameters<CodeGuard>[0],
    handle: (visit: Visit) => Handled<Result>,
  ): Answer<Result> {
    return guard(call, async (code) => {
      const visit = await visitOf(code, call.holders);
      return visit.classes && !visit.seat ? refuse("not-in-class") : handle(visit);
    });
  }

  function asTeacher<Result extends object>(
    call: Parameters<CodeGuard>[0],
    handle: (code: string, groups: readonly FoundClass[]) => Handled<Result>,
  ): Answer<Result> {
    return inside(call, ({ code, classes: groups, seat }) => {
      if (!groups) return refuse("no-such-room");
      return seat?.key === TEACHERS_SEAT ? handle(code, groups) : refuse("not-teacher");
    });
  }

  const rooms: Handlers<"rooms"> = {
    create: (call) =>
      call.withInput((wanted) => create(call, () => directory.create(call.caller.id, wanted))),

    info: (call) =>
      guard(call, async (code) => {
        const { holders, classes: groups, seat } = await visitOf(code, call.holders);
        const info = await directory.call(code, "describe", holders);
        if (isRefusal(info) || !groups) return info;
        const door = doorMsOf(groups, classes.now()) > 0 ? await absentees(all, code, groups) : [];
        return isRefusal(door) ? door : { ...info, you: info.you ?? seat?.name, door };
      }),

    reserve: (call) =>
      inside(call, ({ code, holders, classes: groups, seat }) =>
        call.withInput(async (asked) => {
          const { request, caller } = call;
          if (groups && seat && !asked.screen)
            await reclaimSeat(classes, groups, seat.key, call.holders);
          const who = caller && seat ? { ...caller, id: seat.key, holders } : caller;
          const wanted = seat ? { ...asked, name: seat.name } : asked;
          const reserve = (): Answer<Reservation> => directory.reserve(code, who, wanted);
          if (!caller || seat || wanted.screen) return reserve();
          const role = await directory.call(code, "roleOf", holders);
          if (isRefusal(role)) return role;
          if (role.seated) return reserve();
          return joining(request, code, reserve);
        }),
      ),

    setPack: (call) =>
      inside(call, async ({ code, holders }) => {
        const role = await directory.call(code, "roleOf", holders);
        if (isRefusal(role)) return role;
        if (!role.hosting) return refuse("not-host");
        return call.withInput(async ({ pack }) => {
          const set = (): Answer<{ ok: true }> =>
            directory.call(code, "setPack", holders, pack, currentPayer());
          return (
            (await (pack ? packs.within(networkOf(call.request), set) : set())) ??
            refuse("too-fast")
          );
        });
      }),

    replay: (call) =>
      inside(call, ({ code, holders, seat }) =>
        call.withInput(({ part = "all" }) => {
          // A pupil sees the ranking, and no answers but their own.
          const shown = seat && seat.key !== TEACHERS_SEAT && part === "all" ? "own" : part;
          return directory.call(code, "replay", Number(call.params.match), holders, shown);
        }),
      ),

    report: (call) =>
      inside(call, ({ code, holders }) =>
        call.withInput(({ show = false }) =>
          directory.call(code, "report", holders, Number(call.params.match), show),
        ),
      ),

    results: (call) =>
      inside(call, ({ code, holders }) =>
        call.withInput(({ show = false }) => {
          const { match, seat } = call.params;
          return directory.call(code, "results", holders, Number(match), Number(seat), show);
        }),
      ),
  };

  const lessons: Handlers<"lessons"> = {
    open: (call) =>
      call.withInput((wanted) => create(call, () => openLesson(all, call.holders, wanted))),

    attendance: (call) =>
      asTeacher(call, async (code, groups) => {
        const absent = await absentees(all, code, groups);
        if (isRefusal(absent)) return absent;
        return {
          classes: groups.map(({ code, name }) => ({ code, name })),
          missing: absent.map(({ name }) => name),
          doorMs: doorMsOf(groups, classes.now()),
        };
      }),

    order: (call) =>
      asTeacher(call, (code, groups) =>
        call.withInput((order) =>
          order.type === "end" ? directory.endLesson(code) : setDoor(classes, groups, order.open),
        ),
      ),

    pick: (call) =>
      guard(call, (code) =>
        call.withInput(async (wanted) => {
          const groups = await classesIn(classes, code);
          if (!groups) return refuse("no-such-room");
          return joining(call.request, code, () =>
            pickName(all, code, groups, { ...wanted, holder: call.caller.id }),
          );
        }),
      ),
  };
  return { rooms, lessons };
}
