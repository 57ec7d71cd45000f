// One of each kind of thing, made over HTTP.

import { dueIn, PACK } from "./school.ts";

export const MAKERS = {
  room: (who, name) => who.rooms.create({ name, language: "en" }),
  homework: (who, title) =>
    who.homework.create({
      title,
      game: "spell",
      settings: { study: false },
      pack: PACK,
      due: dueIn(7),
    }),
  class: (who, name) => who.classes.create({ name, pupils: ["Zoë Pupil"], teacher: "Ms Hill" }),
  league: (who, title) =>
    who.leagues.create({ title, name: "Founder", language: "en", puzzles: ["doedle"] }),
  arena: (who, title) => who.arenas.create({ title, language: "en", startsAt: null, minutes: 10 }),
};

export const OPENERS = {
  room: (who, code) => who.rooms.info(code),
  homework: (who, code) => who.homework.invitation(code),
  class: (who, code) => who.classes.open(code),
  league: (who, code) => who.leagues.open(code, { date: new Date().toISOString().slice(0, 10) }),
  arena: (who, code) => who.arenas.open(code),
};

/** By kind: what the server answered. */
export async function makeEach(who, title = (kind: string) => `Own ${kind}`) {
  const made = {};
  for (const [kind, make] of Object.entries(MAKERS)) made[kind] = await make(who, title(kind));
  return made;
}
