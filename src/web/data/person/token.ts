import { isRefusal } from "../../../core/base/refusal.ts";
import { apiAt } from "../../../protocol/client.ts";
import type { Answer, Failure } from "../../../protocol/failure.ts";
import { randomId } from "../id.ts";
import { local } from "../local.ts";
import { adoptOwnKeys, hasOwnKeys } from "../upgrade/credentials.ts";
import { addPerson, peopleHere, removePerson } from "./device.ts";

const own = local("token");

/** Two servers on one host name share their cookies, so each has its own path by this. */
const portOf = (): string => location.port || location.protocol.slice(0, -1);

/** A browser that has cleared what scripts stored still has the server's cookie. */
async function restorePeople(): Promise<Failure | null> {
  const answer = await apiAt(location.origin).cookie.read(portOf());
  if (isRefusal(answer)) return answer;
  // Another tab may have been quicker.
  if (peopleHere().some(({ token }) => token)) return null;
  const [first, second] = answer.people;
  // Of several, nobody can tell which one is there now.
  if (second) for (const each of answer.people) addPerson(each, false);
  else if (first) own.put(first.token);
  return null;
}

let restoring: Promise<Failure | null> | undefined;

/** The token of this page's person. If one is needed and there is none, a person comes into being. */
export async function findToken(isNeeded: boolean): Answer<{ token?: string }> {
  if (!own.get() && !peopleHere().some(({ token }) => token)) {
    restoring ??= restorePeople();
    const failure = await restoring;
    if (failure) {
      restoring = undefined;
      return failure;
    }
  }
  const hasKeys = hasOwnKeys();
  if (!own.get() && (isNeeded || hasKeys)) own.put(randomId());
  const token = own.get();
  return (hasKeys && (await adoptOwnKeys(apiAt(location.origin, token)))) || { token };
}

/** Renews the cookie. Anyone else here who has been signed out from another device is removed. */
export async function renewCookie(): Promise<Failure | null> {
  const people = peopleHere();
  const tokens = people.flatMap(({ token }) => token ?? []);
  const answer = await apiAt(location.origin).cookie.write(portOf(), { tokens });
  if (isRefusal(answer)) return answer;
  for (const { profile, token = "" } of people.slice(1))
    if (answer.signedOut.includes(token)) await removePerson(profile);
  return null;
}
