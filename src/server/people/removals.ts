import { isRefusal } from "../../core/base/refusal.ts";
import { changed } from "../../core/person/person.ts";
import type { SyncItem } from "../../protocol/sync.ts";
import { leaveAllClasses } from "../classes/removals.ts";
import type { LessonEnder, School } from "../classes/school.ts";
import type { Directory } from "../colyseus/directory.ts";
import { listHomework, orderHomework } from "../homework/teachers.ts";
import type { ArenaStreams } from "../ladder/arenas.ts";
import { unlistSpares } from "../ladder/careers.ts";
import { leaveAllLeagues } from "../leagues/removals.ts";
import type { LeagueStreams } from "../leagues/streams.ts";
import { forEachCode, orSweep } from "../sweep.ts";
import { hashesOf } from "./codes.ts";
import { dropReplaced } from "./data.ts";
import { heldAlone } from "./keys.ts";
import type { Found, PeopleStreams } from "./streams.ts";
import { codeKey, dataKey, personKey } from "./streams.ts";

/** All the streams in which a person can hold something. */
export interface Holdings<Rooms = Directory> extends School<Rooms> {
  readonly people: PeopleStreams;
  readonly leagues: LeagueStreams;
  readonly arenas: ArenaStreams;
}

async function deleteHomework(
  { homework }: Holdings<LessonEnder>,
  holders: readonly string[],
): Promise<void> {
  const list = await listHomework(homework, holders);
  for (const { code } of list.homework.filter((each) => !each.class)) {
    if (isRefusal(await orderHomework(homework, code, { type: "delete" })))
      throw new Error("A person's homework cannot be deleted.");
  }
}

/** Deletes whatever the person's own stream says is gone. It can be run again at any point. */
async function wipeRemoved(all: Holdings<LessonEnder>, person: Found): Promise<void> {
  const { store } = all.people.services;
  const { id, ended, leadsTo, holders } = person;
  const hasData = (await store.lastSequence(dataKey(id))) !== null;
  if (hasData && (ended || leadsTo || !person.keepsData)) await store.wipe([dataKey(id)]);
  if (!(ended || leadsTo) || holders.length === 0) return;
  if (ended) {
    const own = await heldAlone(all.people, person);
    await deleteHomework(all, own);
    await leaveAllClasses(all, own);
    await leaveAllLeagues(all.leagues, own);
    await store.ratings.remove(own);
    await store.wipe(hashesOf(person, "recovery").map(codeKey));
  } else await unlistSpares(store, (await all.people.find(id)).holders);
  await store.wipe(hashesOf(person, "pairing").map(codeKey));
  // The mark stays, so that their devices learn what has become of them.
  await all.people.people.wipe(personKey(id), changed({ ended, leadsTo }));
}

/** Call it once a deletion, a merge or the choice to keep no data is stored. */
export function finishRemovals(all: Holdings<LessonEnder>, person: Found): Promise<void> {
  return orSweep(all.people, () => wipeRemoved(all, person));
}

/** Finishes every removal that was cut short. */
export function sweepPeople(all: Holdings<LessonEnder>): Promise<void> {
  const { store } = all.people.services;
  return forEachCode(store, { owner: "p", parts: "s" }, async (id) => {
    await wipeRemoved(all, { ...(await all.people.people.read(personKey(id))), id });
    const last = await store.lastSequence(dataKey(id));
    for (const { sequence, events } of last ? await store.read(dataKey(id), last) : [])
      await dropReplaced(store, dataKey(id), sequence, events as SyncItem[]);
  });
}

/** Deletes the people who have not come since a time. */
export async function purgePeople(all: Holdings<LessonEnder>, before: number): Promise<void> {
  const { store } = all.people.services;
  for (const [key, at] of await store.latest(
    await store.inventory.keys({ prefix: "p" }, before),
    "saved_at",
  )) {
    if (at >= before) continue;
    const person = await all.people.submit(key.slice(2), ({ devices, ended }) =>
      ended || devices.some(({ seenAt }) => seenAt >= before)
        ? []
        : [changed({ ended: "expired" })],
    );
    if (isRefusal(person) || !person.ended) continue;
    await finishRemovals(all, person);
  }
}
