// Who on this device has a place in a room or a homework, and whose a new place is.

import { isRefusal, refuse } from "../../../core/base/refusal.ts";
import { cleanText } from "../../../core/words/clean.ts";
import type { Api } from "../../../protocol/client.ts";
import { apiAt } from "../../../protocol/client.ts";
import type { Answer } from "../../../protocol/failure.ts";
import { isPassing } from "../../../protocol/failure.ts";
import { randomId } from "../id.ts";
import { HERE, local } from "../local.ts";
import { forgetOldTokens } from "../upgrade/credentials.ts";
import type { PersonHere } from "./device.ts";
import { addPerson, hasRoomForPerson, nameIfUnnamed, peopleHere } from "./device.ts";
import { findToken } from "./token.ts";

export interface Place {
  readonly name: string;
  readonly token: string;
  /** Absent for a token of an earlier release that nobody has claimed. */
  readonly profile?: string;
}

export function isSameName(one: string, other: string): boolean {
  return cleanText(one).toLowerCase() === cleanText(other).toLowerCase();
}

/** `unclaimed` are tokens of an earlier release, which may have a place too. */
export async function placesHere(
  unclaimed: readonly string[],
  ask: (api: Api) => Answer<{ readonly you?: string }>,
): Promise<Place[]> {
  const candidates = [...peopleHere(), ...[...new Set(unclaimed)].map((token) => ({ token }))];
  const places = candidates.map(async ({ token, ...person }) => {
    const answer = token ? await ask(apiAt(location.origin, token)) : {};
    return token && "you" in answer && answer.you ? [{ ...person, token, name: answer.you }] : [];
  });
  return (await Promise.all(places)).flat();
}

const newcomers = new Map<string, string>();

/** The same for each try by a name or a code, so that one whose answer was lost does not make two people. */
export function newcomersToken(given: string): string {
  const key = cleanText(given).toLowerCase();
  return newcomers.get(key) ?? (newcomers.set(key, randomId()).get(key) as string);
}

interface Actor {
  readonly name: string;
  /** Absent for someone new on this device. */
  readonly known?: Pick<PersonHere, "profile" | "token">;
  /** What they typed or scanned, by which a second try is known. */
  readonly given: string;
}

/** Asks the server as someone on this device, or as a new person, who is kept only if it succeeds. */
export async function actFor<Result extends object>(
  { name, known, given }: Actor,
  act: (api: Api) => Answer<Result>,
): Answer<{ profile: string; result: Result }> {
  if (!known && !hasRoomForPerson()) return refuse("too-many-devices");
  const sender =
    known?.profile === HERE
      ? await findToken(true)
      : { token: known?.token ?? newcomersToken(given) };
  if (isRefusal(sender)) return sender;
  const { token = "" } = sender;
  const result = await act(apiAt(location.origin, token));
  if (isRefusal(result)) return result as never;
  // They may not be at the device for a while, and the cookie must bring them back by name.
  if (!known) await apiAt(location.origin, token).me.order({ type: "rename", name });
  const profile = known?.profile ?? addPerson({ name: cleanText(name), token }, true);
  if (profile === HERE) nameIfUnnamed(name);
  else local("token", profile).put(token);
  return { profile, result: result as Result };
}

/**
 * Asks the server as whoever has given a name: someone on this device who has that name, or else this
 * page's person, unless that is known to be someone else.
 */
export function actAs<Result extends object>(
  name: string,
  isSomeoneElse: boolean,
  act: (api: Api) => Answer<Result>,
): Answer<{ profile: string; result: Result }> {
  const namesake = peopleHere().find((person) => person.name && isSameName(person.name, name));
  const known = namesake ?? (isSomeoneElse ? undefined : { profile: HERE });
  return actFor({ name, known, given: name }, act);
}

/** The profile whose place it is. One that was nobody's becomes someone's. */
export async function claim(place: Place, isSomeoneElse: boolean): Answer<{ profile: string }> {
  const { name, token, profile } = place;
  if (profile !== undefined) return { profile };
  const claimed = await actAs(name, isSomeoneElse, ({ me }) => me.adopt({ keys: [token] }));
  if (!isRefusal(claimed)) forgetOldTokens([token], claimed.profile);
  return claimed;
}

/** Each pupil of an earlier release becomes a person: this page's, if only one has used the device. Gives how many. */
export async function claimOldPupils(): Answer<{ claimed: number }> {
  const pupils = local("pupils", "")
    .entries()
    .flatMap(([, all]) => all);
  const areSeveral =
    peopleHere().length > 1 || pupils.some(({ name }) => !isSameName(name, pupils[0]?.name ?? ""));
  let claimed = 0;
  for (const pupil of pupils) {
    const answer = await claim(pupil, areSeveral);
    if (isRefusal(answer) && isPassing(answer)) return answer;
    claimed += Number(!isRefusal(answer));
  }
  return { claimed };
}
