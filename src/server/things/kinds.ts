// Each kind of thing: where it is stored, what the operator is told of it, and how it is deleted.

import { isRefusal } from "../../core/base/refusal.ts";
import {
  changed as classChanged,
  isThere,
  registerOf,
  type Teacher,
} from "../../core/class/class.ts";
import { rosterOf } from "../../core/league/league.ts";
import { pupilsOf } from "../../core/modes/homework/homework.ts";
import { changed as personChanged } from "../../core/person/person.ts";
import type { CodeKind } from "../../core/room/code.ts";
import type { Answer } from "../../protocol/failure.ts";
import { finishRemovals as finishInClass } from "../classes/removals.ts";
import type { LessonEnder } from "../classes/school.ts";
import { classKey } from "../classes/streams.ts";
import { homeworkKey } from "../homework/streams.ts";
import { orderHomework } from "../homework/teachers.ts";
import { orderArena } from "../ladder/arena-orders.ts";
import { arenaKey, fieldKey } from "../ladder/arenas.ts";
import { finishRemovals as finishInLeague } from "../leagues/removals.ts";
import { leagueKey } from "../leagues/streams.ts";
import { finishRemovals as finishOfPerson, type Holdings } from "../people/removals.ts";
import { dataKey, isSomeone, personKey } from "../people/streams.ts";
import { Archive } from "../rooms/archive.ts";
import { deleteRoom, nextCommitOf, ROOM_STREAMS } from "../rooms/life.ts";
import type { StreamKind } from "../store/inventory.ts";
import type { Kind } from "./journal.ts";

/** Everything that is stored, also for a process that runs no rooms. */
export type Estate = Holdings<LessonEnder>;

export interface Facts {
  readonly title: string;
  /** The hashes under which it is held, with the names that their people have in it. The first owns it. */
  readonly holders: readonly { readonly holder: string; readonly name: string }[];
  /** Of those who are in it. */
  readonly names: readonly string[];
  readonly details: Readonly<Record<string, string | number | boolean | null>>;
  /** Someone other than its maker has come, or it has been played in. */
  readonly isJoined: boolean;
  /** The time until which people are expected, if it has one. */
  readonly awaitsUntil?: number;
}

interface ThingKind extends StreamKind {
  /** The first part of its address. */
  readonly route?: CodeKind;
  /** The prefix of the streams that belong to it. */
  readonly parts?: string;
  /** Null if it is not there, or no longer. */
  read(all: Estate, id: string): Promise<Facts | null>;
  remove(all: Estate, id: string): Answer<object>;
}

const namesOf = (people: readonly { name: string }[]): string[] =>
  people.flatMap(({ name }) => name || []);

const room: ThingKind = {
  ...ROOM_STREAMS,
  route: "r",
  async read({ homework: { services, classes } }, code) {
    if ((await nextCommitOf(services.store, code)) === null) return null;
    const { state } = await new Archive(code, services).restore();
    const { members, lesson, duel, matchNumber, pack } = state;
    const [host, names] = [members[state.owner], namesOf(members.filter(({ bot }) => !bot))];
    const group = lesson && (await classes.current(lesson.classes[0] ?? ""));
    const holder = !duel && host?.tokenHash;
    const use = duel ? "rated match" : lesson ? "lesson" : state.night ? "game night" : "matches";
    return {
      title: duel ? names.join(" – ") : (group?.name ?? host?.name ?? ""),
      holders: group?.teachers ?? (holder ? [{ holder, name: host?.name ?? "" }] : []),
      names,
      details: { use, matches: matchNumber, pack: pack?.name ?? null },
      isJoined: names.length > 1 || matchNumber > 0,
    };
  },
  remove: ({ homework }, code) => deleteRoom(homework.services, code).then(() => ({})),
};

const homework: ThingKind = {
  prefix: "h",
  route: "h",
  parts: "a",
  async read({ homework: streams }, code) {
    const state = await streams.inClass(await streams.homework.read(homeworkKey(code)));
    const { task, due, closed, group } = state;
    if (!task || state.deleted) return null;
    const hasSetIt = ({ holder }: Teacher): number => Number(holder === task.teacherHash);
    return {
      title: task.title,
      holders: group?.teachers.toSorted((a, b) => hasSetIt(b) - hasSetIt(a)) ?? [
        { holder: task.teacherHash, name: "" },
      ],
      names: namesOf(pupilsOf(state)),
      details: {
        game: task.game,
        words: task.rules.words ?? 0,
        due: due.date,
        closed,
        class: state.class,
      },
      isJoined: group !== null || state.pupils.length > 0,
      awaitsUntil: due.at,
    };
  },
  remove: (all, code) => orderHomework(all.homework, code, { type: "delete" }),
};

const schoolClass: ThingKind = {
  prefix: "g",
  route: "c",
  async read(all, code) {
    const group = await all.homework.classes.streams.read(classKey(code));
    const { name, teachers, pupils, work, lesson, closed } = group;
    if (!isThere(group)) return null;
    const register = registerOf(group);
    const hasPupil = pupils.some(({ holders, movedAt }) => holders.length > 0 || movedAt !== null);
    return {
      title: name,
      holders: teachers,
      names: namesOf([...teachers, ...register]),
      details: {
        teachers: teachers.length,
        pupils: register.length,
        assignments: work.length,
        closed,
      },
      isJoined: hasPupil || teachers.length > 1 || work.length > 0 || lesson !== null,
    };
  },
  async remove(all, code) {
    const group = await all.homework.classes.submit(code, () => [classChanged({ deleted: true })]);
    if (!isRefusal(group)) await finishInClass(all, group);
    return group;
  },
};

const arena: ThingKind = {
  prefix: "t",
  route: "a",
  parts: "f",
  async read({ arenas }, code) {
    const { charter, deleted, edition, ...state } = await arenas.arenas.read(arenaKey(code));
    if (!charter || deleted) return null;
    const { title, owner: holder, language, league } = charter;
    const field = await arenas.fields.read(fieldKey({ code, edition }));
    const holders = field.map((entrant) => entrant.holder);
    return {
      title,
      holders: [{ holder, name: "" }],
      names: [...(await arenas.services.store.ratings.names(holders, language)).values()],
      details: { language, league, starts: new Date(state.startsAt).toISOString() },
      isJoined: field.length > 0 || state.champions.length > 0,
      awaitsUntil: state.endsAt,
    };
  },
  async remove(all, code) {
    const open = await all.arenas.open(code);
    if (isRefusal(open)) return open;
    return orderArena(all, open, { isOwner: true, mayPlay: false }, { type: "delete" });
  },
};

const league: ThingKind = {
  prefix: "l",
  notBegunBy: "linked",
  route: "l",
  parts: "c",
  async read({ leagues }, code) {
    const state = await leagues.leagues.read(leagueKey(code));
    const { charter, deleted, members, invite } = state;
    if (!charter || deleted) return null;
    const founder = members[state.founder];
    return {
      title: charter.title,
      holders: founder ? [{ holder: founder.keyHash, name: founder.name }] : [],
      names: namesOf(rosterOf(state)),
      details: { language: charter.language, invite, arena: state.arena },
      isJoined: members.length > 1,
    };
  },
  async remove(all, code) {
    const state = await all.leagues.change(code, () => [{ type: "deleted" }]);
    if (isRefusal(state)) return state;
    await finishInLeague(all.leagues, state, state.members);
    // If this fails, the arenas' sweep finds it without its league.
    if (state.arena) await arena.remove(all, state.arena);
    return state;
  },
};

const person: ThingKind = {
  prefix: "p",
  notBegunBy: "changed",
  parts: "s",
  async read({ people }, id) {
    const state = await people.people.read(personKey(id));
    if (!isSomeone(state)) return null;
    const { name, devices, recoveries, keepsData, holders } = state;
    const rated = await people.services.store.ratings.namesOf(holders);
    return {
      title: name || (rated[0] ?? ""),
      holders: [{ holder: id, name }],
      names: [...new Set([name, ...rated])].filter(Boolean),
      details: {
        devices: devices.map(({ label }) => label || "a browser").join(", "),
        bytesOfPacksAndGames: await people.services.store.sizeOf(dataKey(id), 0),
        hasRecoveryCode: recoveries.length > 0,
        keepsData,
      },
      isJoined: true,
    };
  },
  async remove(all, id) {
    const state = await all.people.submit(id, () => [personChanged({ ended: "removed" })]);
    if (!isRefusal(state)) await finishOfPerson(all, state);
    return state;
  },
};

export const THINGS: Record<Kind, ThingKind> = {
  room,
  homework,
  class: schoolClass,
  league,
  arena,
  person,
};
