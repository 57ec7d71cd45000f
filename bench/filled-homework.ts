import type { Secret } from "../src/core/games/doedle/schemas.ts";
import {
  type AttemptCommand,
  decideAttempt,
  evolveAttempt,
  NOT_BEGUN,
} from "../src/core/modes/homework/attempt.ts";
import { admitByPass, createClass } from "../src/server/classes/teachers.ts";
import { attemptKey, type HomeworkStreams, type Opened } from "../src/server/homework/streams.ts";
import { planHomework, setHomework } from "../src/server/homework/teachers.ts";
import { listsOf } from "../src/server/lexicons.ts";
import { hashToken } from "../src/server/secrets.ts";
import { must } from "./must.ts";

/** Four letters for a number. */
export function lettersOf(number: number): string {
  return number
    .toString(26)
    .padStart(4, "0")
    .replace(/./g, (digit) => String.fromCharCode(65 + Number.parseInt(digit, 26)));
}

export const tokenOf = (number: number): string => String(number).padStart(32, "0");
export const TEACHER = "f".repeat(32);

/** Where a guess gets each pupil's own letters, so that no two make the same. */
const OWN = "QQQQ";

/** The commits of one pupil who makes some wrong guesses at each word, and finds it if a row is left. */
async function playThrough(
  streams: HomeworkStreams,
  homework: Opened,
  wrong: number,
): Promise<string[]> {
  const { task, game } = homework;
  const { prepared: pack } = await streams.wordsOf(homework);
  const words = game.source(task.rules, await listsOf("en"), pack, Math.random);
  const context = { now: Date.now(), random: Math.random, words };
  const commits: string[] = [];
  let attempt = NOT_BEGUN;
  const send = (command: AttemptCommand): void => {
    const { events } = decideAttempt(task, attempt, command, context);
    attempt = events.reduce(evolveAttempt, attempt);
    if (events.length > 0) commits.push(JSON.stringify(events));
  };
  send({ type: "open" });
  for (let wordNumber = 0; wordNumber < pack.length && attempt.run; wordNumber++) {
    const tries = Array.from({ length: wrong }, (_, row) => `${OWN}WRONGISH${lettersOf(row)}`);
    for (const guess of [...tries, (attempt.run.words[wordNumber] as Secret).word])
      send({
        type: "move",
        id: String(commits.length),
        wordNumber,
        move: { type: "guess", guess },
      });
    send({ type: "next", wordNumber });
  }
  return commits;
}

interface Size {
  readonly pupils: number;
  readonly words: number;
  readonly wrong: number;
}

/** A class whose pupil N has given their card with the token `tokenOf(N)`. */
export async function filledClass({ classes }: HomeworkStreams, pupils: number): Promise<string> {
  const someone = (token: string): { id: string; holders: string[] } => ({
    id: hashToken(token),
    holders: [hashToken(token)],
  });
  const names = Array.from({ length: pupils }, (_, id) => `Pupil ${id}`);
  const wanted = { name: "Full", pupils: names, teacher: "" };
  const { code } = must(await createClass(classes, someone(TEACHER), wanted));
  const group = await classes.current(code);
  await Promise.all(
    group.pupils.map((pupil) =>
      admitByPass(
        classes,
        someone(tokenOf(pupil.id)),
        { group, pupil },
        { code: pupil.card, name: "" },
      ),
    ),
  );
  return code;
}

/** A homework of words of 16 letters that every pupil of a class has finished. Without one, it makes one. */
export async function filledHomework(
  streams: HomeworkStreams,
  { pupils, words, wrong }: Size,
  inClass?: string,
): Promise<Opened> {
  const entries = Array.from({ length: words }, (_, at) => ({
    text: `SIXTEENSIGNS${lettersOf(at)}`,
    hint: `Clue ${at}`,
  }));
  const due = { date: "2030-01-01", at: Date.now() };
  const pack = { language: "en", entries } as const;
  const wanted = { title: "", game: "doedle", settings: {}, pack, due };
  const plan = must(await planHomework(streams, hashToken(TEACHER), wanted));
  const to = {
    class: inClass ?? (await filledClass(streams, pupils)),
    holders: [hashToken(TEACHER)],
  };
  const { code } = must(await setHomework(streams, plan, to));
  const commits = await playThrough(streams, must(await streams.open(code)), wrong);
  const work = async (id: number): Promise<void> => {
    for (const [sequence, commit] of commits.entries()) {
      const events = JSON.parse(commit.replace(OWN, lettersOf(id)));
      await streams.services.store.append(attemptKey(code, { id, attempt: 0 }), sequence, events);
    }
    await streams.submit(code, { type: "note-done", pupil: id, attempt: 0 });
  };
  await Promise.all(Array.from({ length: pupils }, (_, id) => work(id)));
  return must(await streams.open(code));
}
