// A class over HTTP, as its teacher and its pupils reach it.

import { ok } from "node:assert";
import { apiAt } from "../../src/protocol/client.ts";
import { newToken } from "./tokens.ts";

export const DAY_MS = 86_400_000;
const WORDS = { bread: "el pan", sun: "el sol" };
export const PACK = {
  language: "es",
  entries: Object.entries(WORDS).map(([hint, text]) => ({ text, hint })),
};

export function someoneAt(origin, token = newToken()) {
  return { token, ...apiAt(origin, token) };
}

export const dueIn = (days) => ({ date: "2027-01-08", at: Date.now() + days * DAY_MS });

export async function withCard(origin, code, name = "") {
  const someone = someoneAt(origin);
  ok((await someone.classes.usePass({ code, name })).code);
  return someone;
}

/** Each pupil has given their card on a device of their own. */
export async function makeClass(origin, names, teacher = someoneAt(origin)) {
  const { code } = await teacher.classes.create({ name: "3B", pupils: names, teacher: "Ms Hill" });
  const cards = (await teacher.classes.open(code)).pupils.map(({ card }) => card);
  const pupils = await Promise.all(cards.map((card) => withCard(origin, card)));
  const order = (order) => teacher.classes.order(code, order);
  const set = async (more = {}) => {
    const task = {
      title: "Week",
      game: "spell",
      settings: { study: false },
      pack: PACK,
      due: dueIn(7),
    };
    return (await teacher.homework.create({ ...task, classes: [code], ...more })).code;
  };
  return { code, teacher, cards, pupils, order, set };
}

export async function addTeacher(origin, { code, teacher, order }) {
  await order({ type: "invite" });
  return withCard(origin, (await teacher.classes.open(code)).invite, "Mr Ray");
}

/** Spells each word right but those with these hints, and stops after so many. */
export async function doHomework({ homework }, code, missed = [], count = Infinity) {
  let view = await homework.play(code, { type: "open" });
  for (let at = 0; at < count && view.run; at++) {
    const [{ number: wordNumber, prompt }] = view.run.boards;
    const text = missed.includes(prompt.hint) ? "Wrongish" : WORDS[prompt.hint];
    await homework.play(code, {
      type: "move",
      id: newToken(),
      wordNumber,
      move: { type: "answer", text },
    });
    view = await homework.play(code, { type: "next", wordNumber });
  }
  return view;
}
