import { randomBytes } from "node:crypto";
import { DAY_MS } from "../../core/base/dates.ts";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { changed } from "../../core/person/person.ts";
import type { Answer } from "../../protocol/failure.ts";
import { hashesOf, issueCode } from "../people/codes.ts";
import { adoptersKey } from "../people/keys.ts";
import { type Found, isNobody, isSomeone, type PeopleStreams } from "../people/streams.ts";
import { SetupError } from "../setup-error.ts";
import type { Thing } from "./catalogue.ts";
import { codeOf } from "./journal.ts";

/** Long enough for the code to travel by e-mail. */
const HANDOVER_DAYS = 7;

/** Anyone else's id is the hash of a token, which is longer. */
const HEIR_BYTES = 16;
const isHeir = (id: string): boolean => id.length === 2 * HEIR_BYTES;

/** The people who hold it. A key of an earlier release may have been adopted by several, or by nobody. */
async function peopleWith(people: PeopleStreams, holder: string): Promise<Found[]> {
  const ids = [holder, ...(await people.services.store.recordNames([adoptersKey(holder)]))];
  return (await Promise.all(ids.map((id) => people.find(id)))).filter(isSomeone);
}

export interface Owner {
  readonly code: string;
  readonly name: string;
}

/** A holder who is no person has a code all the same, by which all that they have made is found. */
export async function ownersOf(people: PeopleStreams, { holders }: Thing): Promise<Owner[]> {
  const owners = new Map<string, Owner>();
  for (const { holder, name } of holders) {
    const found = await peopleWith(people, holder);
    for (const each of found.length > 0 ? found : [{ id: holder, name }])
      owners.set(each.id, { code: codeOf(each.id), name: each.name || name });
  }
  return [...owners.values()];
}

/**
 * Who a new device is to join. A key may have been shared with a colleague, whose other things must
 * not go along. So it goes to someone who holds nothing else, and has no device yet.
 */
async function heirOf(
  people: PeopleStreams,
  { holder, name }: Thing["holders"][number],
): Answer<Found> {
  const found = await peopleWith(people, holder);
  const known = found.find(
    ({ id, keys, devices }) => !keys.includes(holder) || (isHeir(id) && devices.length === 0),
  );
  if (known) return known;
  if (found.length === 0 && !isNobody(await people.find(holder)))
    throw new SetupError("Its owner has been deleted.");
  const id = randomBytes(HEIR_BYTES).toString("hex");
  if (!(await people.services.store.putRecords(adoptersKey(holder), [[id, {}]])))
    return refuse("not-saved");
  return people.submit(id, () => [
    { type: "merged", holders: [id] },
    { type: "adopted", holders: [holder] },
    changed({ name }),
  ]);
}

/** Makes a code that adds one device to the thing's owner. It takes the place of their last such code. */
export async function handOver(
  people: PeopleStreams,
  { kind, holders: [first] }: Thing,
): Answer<{ code: string; until: number; person: Found }> {
  if (!first) throw new SetupError(`This ${kind} has no owner.`);
  const person = await heirOf(people, first);
  if (isRefusal(person)) return person;
  const { id } = person;
  const until = people.now() + HANDOVER_DAYS * DAY_MS;
  // It works once, as a pairing code does, but lasts for days and so is as long as a recovery code.
  const made = await issueCode(
    people,
    { id, replaces: hashesOf(person, "pairing") },
    "recovery",
    (hash) => people.submit(id, () => [changed({ pairing: { hash, until } })]),
  );
  return isRefusal(made) ? made : { ...made, until, person };
}
