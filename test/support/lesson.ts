import { expect } from "vitest";
import { join } from "./players.ts";
import { PACK } from "./school.ts";
import { until } from "./until.ts";

/** A lesson in Spell, with its teacher in the host's seat. */
export async function openLesson(origin, teacher, classes) {
  const wanted = { name: "Ms Hill", language: "en", game: "spell", classes, date: "2027-01-08" };
  const { code } = await teacher.lessons.open(wanted);
  await teacher.rooms.setPack(code, { pack: { ...PACK, name: "Comida" } });
  const enter = ({ token }) => join(origin, code, { token, name: "Anyone" });
  const host = await enter(teacher);
  await host.must({ type: "preset", preset: "class" });
  return { code, host, enter };
}

/** The first of the players has the word in play, and the others do not. */
export async function playWord(host, players) {
  await until(() => players.every((player) => player.canGuess) && host.seat.forHost);
  const text = PACK.entries
    .map(({ text }) => text)
    .find((word) => JSON.stringify(host.seat.forHost).includes(word));
  for (const [at, player] of players.entries())
    expect(await player.move({ type: "answer", text: at === 0 ? text : "Wrongish" })).toBeNull();
  await host.must({ type: "end-word" });
  await until(() => host.room.match.heldAfter !== null);
}
