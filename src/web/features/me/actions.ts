import { isRefusal } from "../../../core/base/refusal.ts";
import type { PersonView } from "../../../core/person/view.ts";
import { apiAt } from "../../../protocol/client.ts";
import type { Answer } from "../../../protocol/failure.ts";
import { lacksRoom } from "../../../protocol/failure.ts";
import { local } from "../../data/local.ts";
import { addPerson } from "../../data/person/device.ts";
import {
  forgetExchanges,
  handOver,
  inLine,
  keepOnDevice,
  leaveDevice,
  person,
  syncNow,
  tell,
} from "../../data/person/keeping.ts";
import { newcomersToken } from "../../data/person/places.ts";
import { findToken } from "../../data/person/token.ts";
import { api } from "../../ui/remote/api.ts";

const DONE = { ok: true } as const;
type Done = Answer<typeof DONE>;

/** It brings the person into being, if nothing has yet. */
export async function describePerson(): Answer<PersonView> {
  const view = await api().me.visit();
  if (!isRefusal(view)) person.value = view;
  return view;
}

/** Sends and fetches all that there is. What has no room on the server does not count as a failure. */
async function catchUp(): Done {
  const failure = local("token").get() ? await syncNow() : null;
  return failure && !lacksRoom(failure) ? failure : DONE;
}

export async function keepData(keepsData: boolean): Done {
  // Before the server deletes its copy, this device needs all of it.
  const hasCopy = local("sync").get() !== undefined;
  const caughtUp = !keepsData && hasCopy ? await catchUp() : DONE;
  if (isRefusal(caughtUp)) return caughtUp;
  const failure = await inLine(async () => {
    if (!keepsData) return keepOnDevice("leaving");
    const failure =
      person.peek()?.keepsData === false ? await tell({ type: "keep-data", keepsData }) : null;
    if (!failure) local("keeping").put("server");
    return failure;
  });
  await syncNow();
  return failure ?? DONE;
}

/** Signs this device out, or deletes the person. The page then goes, unless it is refused. */
export async function leave(how: "sign-out" | "delete"): Done {
  // The cookie may have a person whom cleared storage has forgotten.
  await findToken(false);
  if (!local("token").get()) return inLine(() => leaveDevice());
  const caughtUp = how === "sign-out" ? await catchUp() : DONE;
  if (isRefusal(caughtUp)) return caughtUp;
  return inLine(async () => {
    const view = await describePerson();
    if (isRefusal(view)) return view;
    const device = view.devices.find(({ isThis }) => isThis)?.id ?? "";
    return (
      (await tell(how === "delete" ? { type: how } : { type: how, device })) ??
      leaveDevice(how === "delete" ? "deleted" : "signed-out")
    );
  });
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

/** The one whose code it is becomes another person on this device. */
export async function addBeside(code: string, name: string): Done {
  const token = newcomersToken(code);
  const { me } = apiAt(location.origin, token);
  const known = await me.visit();
  const joined = isRefusal(known) ? known : await me.join({ code });
  if (!isRefusal(joined)) await handOver(addPerson({ name, token }, false), "/me");
  return joined;
}
