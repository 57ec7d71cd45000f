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

/** Long enough for the code to travel by e-mail. */
const HANDOVER_DAYS = 7;

const holderOf = ({ kind, id, owner }: Thing): string | undefined =>
  kind === "person" ? id : owner?.holder;

/** The people whose it is. A key of an earlier release may have been adopted by several, or by nobody. */
export async function ownersOf(people: PeopleStreams, thing: Thing): Promise<Found[]> {
  const holder = holderOf(thing);
  if (!holder) return [];
  const ids = [holder, ...(await people.services.store.recordNames([adoptersKey(holder)]))];
  const found = await Promise.all(ids.map((id) => people.find(id)));
  return [...new Map(found.filter(isSomeone).map((each) => [each.id, each])).values()];
}

/** Someone new who holds that key and nothing else, so that nobody is handed another's things. */
async function makeHeir(people: PeopleStreams, key: string, name: string): Answer<Found> {
  const id = randomBytes(32).toString("hex");
  if (!(await people.services.store.putRecords(adoptersKey(key), [[id, {}]])))
    return refuse("not-saved");
  return people.submit(id, () => [
    { type: "merged", holders: [id] },
    { type: "adopted", holders: [key] },
    changed({ name }),
  ]);
}

/** Makes a code that adds one device to the thing's owner. It takes the place of their last such code. */
export async function handOver(
  people: PeopleStreams,
  thing: Thing,
): Answer<{ code: string; until: number; person: Found }> {
  const holder = holderOf(thing);
  if (!holder) throw new SetupError(`This ${thing.kind} has no owner.`);
  const [owner, other] = await ownersOf(people, thing);
  if (!owner && !isNobody(await people.find(holder)))
    throw new SetupError(`The owner of this ${thing.kind} has been deleted.`);
  const person = owner && !other ? owner : await makeHeir(people, holder, thing.owner?.name ?? "");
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
