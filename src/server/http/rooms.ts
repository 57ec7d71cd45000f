import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Answer } from "../../protocol/failure.ts";
import type { Reservation } from "../../protocol/messages.ts";
import type { Directory } from "../colyseus/directory.ts";
import { JOINS, PER_ADDRESS } from "../limits.ts";
import type { Store } from "../store/store.ts";
import { guardCodes } from "./code-guard.ts";
import { CreationQuota } from "./creators.ts";
import type { Handlers } from "./handlers.ts";
import { networkOf, Quota } from "./quota.ts";

export function roomHandlers(directory: Directory, store: Store): Handlers<"rooms"> {
  const created = new CreationQuota(PER_ADDRESS.newRooms, store);
  const packs = new Quota(PER_ADDRESS.packs);
  const joins = new Quota(JOINS.room);
  const guard = guardCodes("r", PER_ADDRESS.wrongCodes, async (code, holders) => {
    const role = await directory.call(code, "roleOf", holders);
    return !isRefusal(role) && role.seated;
  });

  return {
    create: ({ request, caller: { id }, withInput }) =>
      withInput(async (wanted) => {
        const made = await created.within(request, id, () => directory.create(id, wanted));
        return made ?? refuse("too-many-rooms");
      }),

    info: (call) => guard(call, (code) => directory.call(code, "describe", call.holders)),

    reserve: (call) =>
      guard(call, (code) =>
        call.withInput(async (wanted) => {
          const { request, caller, holders } = call;
          const reserve = (): Answer<Reservation> => directory.reserve(code, caller, wanted);
          if (!caller || wanted.screen) return reserve();
          const role = await directory.call(code, "roleOf", holders);
          if (isRefusal(role)) return role;
          if (role.seated) return reserve();
          return (
            (await joins.within(`${networkOf(request)} ${code}`, reserve)) ??
            refuse("too-many-joins")
          );
        }),
      ),

    setPack: (call) =>
      guard(call, async (code) => {
        const { request, holders } = call;
        const role = await directory.call(code, "roleOf", holders);
        if (isRefusal(role)) return role;
        if (!role.hosting) return refuse("not-host");
        return call.withInput(async ({ pack }) => {
          const set = (): Answer<{ ok: true }> => directory.call(code, "setPack", holders, pack);
          return (
            (await (pack ? packs.within(networkOf(request), set) : set())) ?? refuse("too-fast")
          );
        });
      }),

    replay: (call) =>
      guard(call, (code) =>
        call.withInput(({ part = "all" }) =>
          directory.call(code, "replay", Number(call.params.match), call.holders, part),
        ),
      ),

    report: (call) =>
      guard(call, (code) =>
        call.withInput(({ show = false }) =>
          directory.call(code, "report", call.holders, Number(call.params.match), show),
        ),
      ),

    results: (call) =>
      guard(call, (code) =>
        call.withInput(({ show = false }) => {
          const { match, seat } = call.params;
          return directory.call(code, "results", call.holders, Number(match), Number(seat), show);
        }),
      ),
  };
}
