import Bowser from "bowser";
import type { Request } from "express";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { decideOrder, deviceId, findAccessFault, visit } from "../../core/person/person.ts";
import type { PersonView } from "../../core/person/view.ts";
import { viewPerson } from "../../core/person/view.ts";
import type { Answer, Failure } from "../../protocol/failure.ts";
import { PER_ADDRESS, PER_PERSON, STORAGE } from "../limits.ts";
import { joinByCode, makeCode, ownerOfCode } from "../people/codes.ts";
import { PersonData } from "../people/data.ts";
import { adoptKeys, retireKeys } from "../people/keys.ts";
import type { Holdings } from "../people/removals.ts";
import { finishRemovals } from "../people/removals.ts";
import type { Caller } from "../people/streams.ts";
import { currentPayer } from "../storage/payer.ts";
import { guardSecrets } from "./code-guard.ts";
import type { Creations } from "./creators.ts";
import type { Handlers } from "./handlers.ts";
import { networkOf, Quota } from "./quota.ts";

/** The parser's time grows with the text, and no real one is longer. */
const USER_AGENT_LENGTH = 300;

function labelOf(request: Request): string {
  const { browser, os } = Bowser.parse(
    request.get("user-agent")?.slice(0, USER_AGENT_LENGTH) || "-",
  );
  return [browser.name, os.name].filter(Boolean).join(" · ").slice(0, 40);
}

export function personHandlers(all: Holdings, { key }: Creations): Handlers<"me"> {
  const { people } = all;
  const { budget } = people.services;
  const data = new PersonData(people);
  const newPeople = new Quota(PER_ADDRESS.newPeople);
  const pushed = new Quota(PER_ADDRESS.pushedBytes);
  const guarded = guardSecrets(PER_ADDRESS.wrongSecrets, "wrong-code");
  const changes = new Quota(PER_PERSON);

  const findSpaceFault = (): Failure | null => budget.findFault("move", currentPayer());

  function findFaultForData(caller: Caller): Failure | null {
    const isOutsider = key !== null && !key.isHeldBy(caller);
    if (isOutsider && budget.used >= STORAGE.withoutKey * budget.limit)
      return refuse("storage-full");
    return budget.findFault("new", currentPayer());
  }

  type From = { request: Request; caller: Caller };

  /** Any request that changes a person may be the one that makes them. */
  async function counted<Result extends object>(
    { request, caller }: From,
    work: () => Answer<Result>,
  ): Answer<Result> {
    if (caller.devices.length > 0) return work();
    return (
      findSpaceFault() ?? (await newPeople.within(networkOf(request), work)) ?? refuse("too-fast")
    );
  }

  async function limited<Result extends object>(
    from: From,
    work: () => Answer<Result>,
  ): Answer<Result> {
    // Counted by device, so that one cannot keep the others from signing it out.
    return (await changes.spend(from.caller.tokenHash)) ? counted(from, work) : refuse("too-fast");
  }

  function change(from: From, work: () => Answer<Caller>): Answer<PersonView> {
    return limited(from, async () => {
      const person = await work();
      if (isRefusal(person)) return person;
      const before = from.caller.devices.map(({ tokenHash }) => tokenHash);
      all.directory.shutOut(before.filter((device) => findAccessFault(person, device)));
      await finishRemovals(all, person);
      return viewPerson(person, person.tokenHash);
    });
  }

  return {
    visit(call) {
      const { request, caller } = call;
      const device = { tokenHash: caller.tokenHash, label: labelOf(request), seenAt: people.now() };
      const goesUnnoted = caller.devices.length > 0 && findSpaceFault() !== null;
      if (goesUnnoted || visit(caller, device).length === 0)
        return viewPerson(caller, caller.tokenHash);
      return change(call, () => people.change(caller, (person) => visit(person, device)));
    },

    giveCreatorKey: (call) =>
      call.withInput(async (typed) => {
        if (!key) return { ok: true };
        const given =
          (await key.findFault(call.request, call.caller.id, typed.key)) ??
          (await limited(call, () => people.change(call.caller, (person) => key.giveTo(person))));
        return isRefusal(given) ? given : { ok: true };
      }),

    order: (call) =>
      call.withInput(async (order) => {
        const { caller } = call;
        // A device that is thrown out may still have the link to a key.
        const throwsOut = order.type === "sign-out" && order.device !== deviceId(caller);
        const retired = throwsOut ? await retireKeys(people, caller) : null;
        if (retired && isRefusal(retired)) return retired;
        return change(call, () =>
          people.change(caller, (person) => decideOrder(person, order, caller.tokenHash)),
        );
      }),

    adopt: (call) =>
      call.withInput(({ keys }) => change(call, () => adoptKeys(people, call.caller, keys))),

    makeCode: (call) =>
      call.withInput(({ kind }) => limited(call, () => makeCode(people, call.caller, kind))),

    preview: ({ request, caller, withInput }) =>
      withInput(({ code }) =>
        guarded(request, code, async () => {
          const owner = await ownerOfCode(people, code, caller?.tokenHash ?? "");
          return isRefusal(owner) ? owner : viewPerson(owner, caller?.tokenHash ?? null);
        }),
      ),

    join: (call) =>
      call.withInput(({ code }) =>
        guarded(call.request, code, () =>
          limited(call, async () => {
            const left = await joinByCode(people, call.caller, code);
            if (isRefusal(left)) return left;
            await finishRemovals(all, left);
            return { ok: true as const };
          }),
        ),
      ),

    pull: ({ caller, withInput }) => withInput(({ cursor }) => data.pull(caller, cursor)),

    async push(call) {
      const network = networkOf(call.request);
      if (await pushed.isSpent(network)) return refuse("too-fast");
      return call.withInput(async (push) => {
        const fault = findFaultForData(call.caller);
        if (fault && !(await data.makesRoom(call.caller, push))) return fault;
        const result = await counted(call, () => data.push(call.caller, push));
        if ("sequence" in result) await pushed.spend(network, call.request.body.length);
        return result;
      });
    },
  };
}
