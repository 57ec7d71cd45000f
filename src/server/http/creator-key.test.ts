import { afterAll, expect, test } from "vitest";
import { join, newIdentity } from "../../../test/support/players.ts";
import { Sandbox } from "../../../test/support/processes.ts";
import { makeClass, someoneAt } from "../../../test/support/school.ts";
import { filesHolding } from "../../../test/support/stored.ts";
import { itemOf, pushNext } from "../../../test/support/sync.ts";
import { MAKERS, makeEach } from "../../../test/support/things.ts";
import { PER_ADDRESS, WRONG_KEYS_OF_A_PERSON } from "../limits.ts";

const sandbox = new Sandbox();
afterAll(() => sandbox.remove());

const KEY = "Sésame 7";
const NEEDED = { refused: "creator-key-needed" };
const serve = (data: string, key: string) =>
  sandbox.serve(["--data", data], { DOEDLE_CREATOR_KEY: key });

test("creating takes the key, once for a person, and joining does not", async () => {
  const data = sandbox.newFolder();
  const server = await serve(data, KEY);
  const { origin } = server;
  const [teacher, guest] = [someoneAt(origin), someoneAt(origin)];
  expect(Object.values(await makeEach(teacher))).toEqual(Array(5).fill(NEEDED));
  expect(await teacher.me.giveCreatorKey({ key: KEY.toLowerCase() })).toEqual({
    refused: "wrong-creator-key",
  });
  expect(await teacher.me.giveCreatorKey({ key: `${KEY.normalize("NFD")} ` })).toEqual({
    ok: true,
  });
  const made = await makeEach(teacher);

  await join(origin, made.room.code, newIdentity("Ben"));
  const group = await makeClass(origin, ["Zoë"], teacher);
  const answers = [
    await guest.homework.join(made.homework.code, { name: "Ben" }),
    await guest.leagues.join(made.league.code, { name: "Ben" }),
    await guest.arenas.join(made.arena.code, { name: "Ben" }),
    await guest.ladder.seek({ language: "en", name: "Ben", bot: true }),
  ];
  expect(answers.filter(({ refused }) => refused)).toEqual([]);
  const lesson = { name: "Ben", language: "en", classes: [group.code], date: "2027-01-08" };
  expect(await guest.lessons.open(lesson)).toEqual(NEEDED);

  // It goes with a person who is merged into another.
  await teacher.me.join(await guest.me.makeCode({ kind: "pairing" }));
  expect(await MAKERS.room(guest, "Ben")).toHaveProperty("code");
  expect([filesHolding(data, KEY), server.output().includes(KEY)]).toEqual([[], false]);

  await server.stop();
  for (const [key, refused] of [
    [KEY, undefined],
    ["another", NEEDED.refused],
  ]) {
    const restarted = await serve(data, key);
    expect((await MAKERS.room(someoneAt(restarted.origin, teacher.token), "Ada")).refused).toBe(
      refused,
    );
    await restarted.stop();
  }
});

test("wrong keys are limited, also when they come all at once, and right ones are not", async () => {
  const { origin } = await serve(sandbox.newFolder(), KEY);
  const { points } = PER_ADDRESS.wrongKeys;
  const give = (key: string) => someoneAt(origin).me.giveCreatorKey({ key });
  const pupil = someoneAt(origin);
  const own = await Promise.all(
    Array.from({ length: points }, () => pupil.me.giveCreatorKey({ key: "guess" })),
  );
  const counted = own.filter(({ refused }) => refused === "wrong-creator-key").length;
  expect(counted).toBe(WRONG_KEYS_OF_A_PERSON.points);
  for (let at = 0; at <= points; at++) expect(await give(KEY)).toEqual({ ok: true });
  const answers = await Promise.all(
    Array.from({ length: 3 * points }, (_, at) => give(`guess ${at}`)),
  );
  expect(answers.filter(({ refused }) => refused === "wrong-creator-key")).toHaveLength(
    points - counted,
  );
  expect(await give(KEY)).toEqual({ refused: "too-many-keys" });
});

test("the data of those without the key leaves room for those who have it", async () => {
  const { origin } = await sandbox.serve([
    "--data",
    sandbox.newFolder(),
    "--creator-key",
    KEY,
    "--max-storage",
    "2MB",
  ]);
  const [teacher, stranger] = [someoneAt(origin), someoneAt(origin)];
  const store = ({ me }, at) => pushNext(me, [itemOf(`packs:${at}`, "x".repeat(100_000))]);
  const answers = [];
  for (let at = 0; at < 20; at++) answers.push(await store(stranger, at));
  expect(answers.at(-1)).toEqual({ refused: "storage-full" });
  await teacher.me.giveCreatorKey({ key: KEY });
  expect(await MAKERS.homework(teacher, "Week 1")).toHaveProperty("code");
  expect(await store(teacher, 0)).toHaveProperty("sequence");
});
