// Keys, seats and pupils' tokens of versions 1 and 2. Several devices may have had one, and each keeps it.

import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Person } from "../../core/person/person.ts";
import { adopt, changed } from "../../core/person/person.ts";
import type { Answer } from "../../protocol/failure.ts";
import { hashToken } from "../secrets.ts";
import type { Caller, Found, PeopleStreams } from "./streams.ts";
import { isNobody } from "./streams.ts";

/** Its records are named by the people who have adopted the key. */
export const adoptersKey = (hash: string): string => `o:${hash}`;

export async function adoptKeys(
  streams: PeopleStreams,
  caller: Caller,
  keys: readonly string[],
): Answer<Caller> {
  const hashes: string[] = [];
  for (const hash of keys.map(hashToken)) {
    // A device's token is no key, or one that was signed out could come back as someone else.
    if (isNobody(await streams.find(hash))) hashes.push(hash);
  }
  const person = await streams.change(caller, (state) => adopt(state, hashes));
  if (isRefusal(person)) return person;
  for (const hash of hashes) {
    if (!(await streams.services.store.putRecords(adoptersKey(hash), [[person.id, {}]])))
      return refuse("not-saved");
  }
  return person;
}

/** From now on they open nothing to whoever still has their link. Those who have adopted them keep them. */
export async function retireKeys(streams: PeopleStreams, { keys }: Person): Answer<{ ok: true }> {
  const retire = (hash: string): Answer<Found> =>
    streams.submit(hash, (mark) => (isNobody(mark) ? [changed({ ended: "deleted" })] : []));
  return (await Promise.all(keys.map(retire))).some(isRefusal) ? refuse("not-saved") : { ok: true };
}

/** What a person holds and nobody else does. */
export async function heldAlone(
  streams: PeopleStreams,
  { holders, keys }: Person,
): Promise<string[]> {
  const shared = new Set<string>();
  for (const hash of keys) {
    for (const id of await streams.services.store.recordNames([adoptersKey(hash)]))
      if (!holders.includes(id) && !(await streams.find(id)).ended) shared.add(hash);
  }
  return holders.filter((hash) => !shared.has(hash));
}
