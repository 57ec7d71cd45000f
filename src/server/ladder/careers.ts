import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { type Career, NEWCOMER } from "../../core/ladder/career.ts";
import { LANGUAGES, type WordLanguage } from "../../core/languages/language.ts";
import { findNameFault } from "../../core/room/names.ts";
import { cleanText } from "../../core/words/clean.ts";
import { isRude } from "../../core/words/rude.ts";
import type { Answer, Failure } from "../../protocol/failure.ts";
import { listsOf } from "../lexicons.ts";
import type { Caller, PeopleStreams } from "../people/streams.ts";
import type { StoredCareer } from "../store/ratings.ts";
import type { Store } from "../store/store.ts";

const TRIES = 10;

function longestFirst(careers: readonly StoredCareer[]): StoredCareer[] {
  return careers.toSorted(
    (a, b) => b.career.matches - a.career.matches || a.holder.localeCompare(b.holder),
  );
}

/** Two people who were merged may each have had one. That with more matches counts. */
export async function careerOf(
  store: Store,
  holders: readonly string[],
  language: string,
): Promise<StoredCareer | undefined> {
  return longestFirst(await store.ratings.of(holders, language))[0];
}

/** Reads and decides again if another process was quicker. Undefined if there is no such career. */
export async function changeCareer(
  store: Store,
  { holder, language }: Pick<StoredCareer, "holder" | "language">,
  change: (career: Career) => Career,
): Promise<Career | undefined> {
  for (let tries = 0; tries < TRIES; tries++) {
    const [stored] = await store.ratings.of([holder], language);
    if (!stored) return undefined;
    const career = change(stored.career);
    if (career === stored.career || (await store.ratings.put({ ...stored, career }))) return career;
  }
  throw new Error("A rating keeps changing under its writer.");
}

/** Strangers see it, so it is held against the block lists of the ladder's language and of English. */
async function findFault(name: string, language: WordLanguage): Promise<Failure | null> {
  for (const each of new Set([language, "en"] as const))
    if (isRude(name, each, await listsOf(each))) return refuse("rude-name");
  return findNameFault(name);
}

export interface Enrolment {
  readonly language: WordLanguage;
  /** Without one, they keep theirs. */
  readonly name?: string;
  readonly isListed?: boolean;
}

/** Gives the caller a career under that name, or changes theirs. `begin` counts the making of a new one. */
export async function enrol(
  people: PeopleStreams,
  caller: Caller,
  { language, name: typed, isListed }: Enrolment,
  begin: (work: () => Answer<StoredCareer>) => Answer<StoredCareer>,
): Answer<StoredCareer> {
  const { store } = people.services;
  const known = await careerOf(store, caller.holders, language);
  const name = cleanText(typed ?? known?.career.name ?? "");
  const fault = known?.career.name === name ? null : await findFault(name, language);
  if (fault) return fault;
  const named = (career: Career): Career =>
    career.name === name && career.isListed === (isListed ?? career.isListed)
      ? career
      : { ...career, name, isListed: isListed ?? career.isListed };
  if (known && named(known.career) === known.career) return known;
  if (known) {
    const career = await changeCareer(store, known, named);
    return career ? { ...known, career } : refuse("not-saved");
  }
  return begin(async () => {
    // A career is deleted with its person, so there has to be one.
    const person = await people.change(caller, () => []);
    if (isRefusal(person)) return person;
    const first = { holder: caller.id, language, version: 0, career: named(NEWCOMER) };
    await store.ratings.put(first);
    return first;
  });
}

/** After a merge a person stands on each ladder once, with the career that counts. */
export async function unlistSpares(store: Store, holders: readonly string[]): Promise<void> {
  for (const language of LANGUAGES) {
    for (const spare of longestFirst(await store.ratings.of(holders, language)).slice(1))
      await changeCareer(store, spare, (career) => ({ ...career, isListed: false }));
  }
}
