import { isRefusal } from "../../../core/base/refusal.ts";
import type { PersonOrder } from "../../../core/person/person.ts";
import type { PersonView } from "../../../core/person/view.ts";
import { apiAt } from "../../../protocol/client.ts";
import type { Answer } from "../../../protocol/failure.ts";
import { randomId } from "../../data/id.ts";
import { local } from "../../data/local.ts";
import { addPerson, switchTo } from "../../data/person/device.ts";
import {
  forgetExchanges,
  hasSomethingToKeep,
  inLine,
  keepOnDevice,
  leaveDevice,
  person,
  syncNow,
} from "../../data/person/keeping.ts";
import { changeSettings, settings } from "../../data/settings.ts";
import { api } from "../../ui/remote/api.ts";

const DONE = { ok: true } as const;
type Done = Answer<typeof DONE>;

/** It brings the person into being, if nothing has yet. */
export async function describePerson(asking = api().me.visit()): Answer<PersonView> {
  const view = await asking;
  if (!isRefusal(view)) person.value = view;
  return view;
}

export function order(wanted: PersonOrder): Answer<PersonView> {
  return describePerson(api().me.order(wanted));
}

/** Sends and fetches all that there is. What has no room on the server does not count as a failure. */
async function catchUp(): Done {
  const failure = local("token").get() ? await syncNow() : null;
  return failure && failure.refused !== "data-full" ? failure : DONE;
}

export async function keepData(keepsData: boolean): Done {
  // Before the server deletes its copy, this device needs all of it.
  const hasCopy = local("sync").get() !== undefined;
  const caughtUp = !keepsData && hasCopy ? await catchUp() : DONE;
  if (isRefusal(caughtUp)) return caughtUp;
  const done = await inLine(async () => {
    const mustTell = keepsData ? person.peek()?.keepsData === false : hasCopy;
    const told = mustTell ? await order({ type: "keep-data", keepsData }) : DONE;
    if (isRefusal(told)) return told;
    if (keepsData) local("keeping").put("server");
    else keepOnDevice();
    return DONE;
  });
  await syncNow();
  return done;
}

/** Signs this device out, or deletes the person. The page then goes, unless it is refused. */
export async function leave(how: "sign-out" | "delete"): Done {
  if (!local("token").get()) return inLine(leaveDevice);
  const caughtUp = how === "sign-out" ? await catchUp() : DONE;
  if (isRefusal(caughtUp)) return caughtUp;
  return inLine(async () => {
    const view = await describePerson();
    const device = isRefusal(view) ? "" : (view.devices.find(({ isThis }) => isThis)?.id ?? "");
    const left = isRefusal(view)
      ? view
      : await order(how === "delete" ? { type: how } : { type: how, device });
    return isRefusal(left) && left.refused !== "signed-out" ? left : leaveDevice();
  });
}

/** Someone without a name stays on the device's list only if they have something to come back to. */
export async function handOver(profile: string, address?: string): Promise<void> {
  if (await hasSomethingToKeep()) changeSettings({ name: settings.peek().name });
  switchTo(profile, address);
}

/** This page's person becomes the one whose code it is, with all that they have. */
export async function mergeInto(code: string): Done {
  const caughtUp = await catchUp();
  if (isRefusal(caughtUp)) return caughtUp;
  const joined = await inLine(async () => {
    const known = await describePerson();
    const answer = isRefusal(known) ? known : await api().me.join({ code });
    if (isRefusal(answer)) return answer;
    local("keeping").put("server");
    forgetExchanges();
    return DONE;
  });
  if (!isRefusal(joined)) await syncNow();
  return joined;
}

/** One for all tries, so that a code whose answer was lost still holds. */
const newcomersToken = randomId();

/** The one whose code it is becomes another person on this device. */
export async function addBeside(code: string, name: string): Done {
  const { me } = apiAt(location.origin, newcomersToken);
  const known = await me.visit();
  const joined = isRefusal(known) ? known : await me.join({ code });
  if (!isRefusal(joined)) await handOver(addPerson({ name, token: newcomersToken }), "/me");
  return joined;
}
