import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Sandbox } from "../../../test/support/processes.ts";
import { slowPost } from "../../../test/support/slow-post.ts";
import {
  filesHolding,
  openDatabase,
  openTestStore,
  refuseDeletions,
  silentLog,
  temporaryFolder,
} from "../../../test/support/stored.ts";
import { newToken } from "../../../test/support/tokens.ts";
import { until } from "../../../test/support/until.ts";
import { MATCHES } from "../../core/games/list.ts";
import { drawCode } from "../../core/room/code.ts";
import { apiAt } from "../../protocol/client.ts";
import { hashToken } from "../secrets.ts";
import { createServices } from "../services.ts";
import { sweepIfDue } from "../sweep.ts";
import { joinHomework as joinOpened, playHomework } from "./pupils.ts";
import { purgeHomework, sweepHomework } from "./removals.ts";
import { Reports } from "./reports.ts";
import { HomeworkStreams } from "./streams.ts";
import { orderHomework, planHomework, setHomework } from "./teachers.ts";

const DAY_MS = 86_400_000;
const WORDS = { sugar: "AZUCAR", pineapple: "PIÑA", bread: "PAN" };
const entries = [
  { text: "el azúcar", hint: "sugar" },
  { text: "la piña", hint: "pineapple" },
  { text: "el pan", hint: "bread" },
];
const SECRETS = /az[uú]car|piña|"(el )?pan"/i;
const task = (more = {}) => ({
  title: "Comida",
  game: "doedle",
  settings: {},
  pack: { language: "es", entries },
  due: { date: "2027-01-08", at: Date.now() + 7 * DAY_MS },
  ...more,
});
const move = (view, move, id = newToken()) => ({
  type: "move",
  id,
  wordNumber: view.run.boards[0].number,
  move,
});
const right = (view) => move(view, { type: "guess", guess: WORDS[view.run.boards[0].hint] });

describe("over HTTP", () => {
  const sandbox = new Sandbox();
  const data = sandbox.newFolder();
  let server = null;
  beforeAll(async () => {
    server = await sandbox.serve(["--data", data]);
  });
  afterAll(() => sandbox.remove());
  const someone = () => apiAt(server.origin, newToken()).homework;

  /** Finds every word but those with these clues, each of which gets one wrong try. */
  async function work(pupil, code, name, missed = [], words = entries.length) {
    let view = await pupil.join(code, { name });
    for (let word = 0; word < words; word++) {
      const misses = missed.includes(view.run.boards[0].hint);
      if (misses)
        await pupil.play(
          code,
          move(view, { type: "guess", guess: "Z".repeat(view.run.boards[0].length) }),
        );
      await pupil.play(code, misses ? move(view, { type: "skip" }) : right(view));
      view = await pupil.play(code, { type: "next", wordNumber: word });
    }
    return view;
  }

  test("the report tells found, missed and not reached apart, and namesakes too", async () => {
    const teacher = someone();
    const { code } = await teacher.create(task());
    await work(someone(), code, "Ada", ["sugar"]);
    await someone().join(code, { name: "Cy" });
    await work(someone(), code, "Ada", ["sugar", "bread"]);
    await work(someone(), code, "Ben", [], 1);
    const { words, pupils } = await teacher.report(code, {});
    expect(pupils.map(({ name, state }) => `${name} ${state}`)).toEqual([
      "Ada done",
      "Cy not-begun",
      "Ada 2 done",
      "Ben begun",
    ]);
    expect(pupils.slice(0, 3).map(({ cells }) => cells)).toEqual([
      ["missed", "right", "right"],
      [null, null, null],
      ["missed", "right", "missed"],
    ]);
    expect(pupils[3].cells.toSorted()).toEqual([null, null, "right"]);
    expect(words[0]).toMatchObject({
      text: "el azúcar",
      missed: 2,
      wrong: [{ text: "ZZZZZZ", count: 2 }],
    });
    expect((await teacher.list()).homework).toMatchObject([{ code, done: 2, pupils: 4 }]);
  });

  test("a word that is found after a wrong row is not in the mark, and only that row is listed", async () => {
    const [teacher, ada] = [someone(), someone()];
    const { code } = await teacher.create(
      task({ pack: { language: "es", entries: [entries[2]] } }),
    );
    const view = await ada.join(code, { name: "Ada" });
    for (const guess of ["PAM", "PAR", "PAN"])
      await ada.play(code, move(view, { type: "guess", guess }));
    expect(await teacher.report(code, {})).toMatchObject({
      words: [{ reached: 1, missed: 1, found: 1, wrong: [{ text: "PAM", count: 1 }] }],
      pupils: [{ cells: [3], finishedAt: expect.closeTo(Date.now(), -5) }],
    });
  });

  describe("in Spell", () => {
    const answer = (view, text) => move(view, { type: "answer", text });
    const next = (view) => ({ type: "next", wordNumber: view.run.boards[0].number });
    const spelled = (view) =>
      entries.find(({ hint }) => hint === view.run.boards[0].prompt.hint).text;

    test("the words are there to study until the attempt begins, and again after a reset", async () => {
      const [teacher, ada] = [someone(), someone()];
      const { code } = await teacher.create(task({ game: "spell" }));
      expect((await ada.join(code, { name: "Ada" })).study).toMatchObject([
        { text: "el azúcar" },
        {},
        {},
      ]);
      expect(await ada.play(code, { type: "open" })).toMatchObject({
        run: null,
        study: { length: 3 },
      });
      const begun = await ada.play(code, { type: "begin" });
      const again = [
        await ada.play(code, { type: "begin" }),
        await ada.join(code, { name: "Ada" }),
      ];
      expect(again).toEqual([begun, begun]);
      expect(JSON.stringify([begun, await ada.invitation(code)])).not.toMatch(SECRETS);
      await teacher.order(code, { type: "reset", pupil: 0, attempt: 0 });
      expect(await ada.play(code, answer(begun, "x"))).toEqual({ refused: "work-reset" });
      expect(await ada.play(code, { type: "open" })).toMatchObject({
        run: null,
        study: { length: 3 },
      });
    });

    test("the first answer is the mark, however the word goes when it comes back", async () => {
      const [teacher, ada] = [someone(), someone()];
      const { code } = await teacher.create(task({ game: "spell", settings: { study: false } }));
      const slips = { "el azúcar": "El azucar", "la piña": "el piña" };
      let view = await ada.join(code, { name: "Ada" });
      while (view.run) {
        const isRepeat = view.run.boards[0].repeats !== undefined;
        await ada.play(code, answer(view, (!isRepeat && slips[spelled(view)]) || spelled(view)));
        expect(await ada.play(code, answer(view, spelled(view)))).toEqual({ refused: "word-over" });
        view = await ada.play(code, next(view));
      }
      expect(view.results.filter(({ firstTry }) => firstTry)).toHaveLength(1);
      expect(await teacher.report(code, {})).toMatchObject({
        pupils: [{ state: "done", cells: [2, 2, "right"] }],
        words: [
          { missed: 1, found: 1, wrong: [{ text: "El azucar", slip: "accent" }] },
          { missed: 1, found: 1, wrong: [{ text: "el piña", slip: "article" }] },
          { missed: 0, found: 1, wrong: [] },
        ],
      });
    });

    test("one pupil can be shown the word, and nothing else can be set for them", async () => {
      const [teacher, ada, ben] = [someone(), someone(), someone()];
      const { code } = await teacher.create(task({ game: "spell", settings: { study: false } }));
      const view = await ada.join(code, { name: "Ada" });
      const adapt = (rules) => teacher.order(code, { type: "adapt", pupil: 0, rules });
      for (const rules of [{ accents: false }, { prompt: "host" }])
        expect(await adapt(rules)).toEqual({ refused: "bad-request" });
      await adapt({ prompt: "shown" });
      const { prompt } = (await ada.play(code, { type: "open" })).run.boards[0];
      expect(prompt).toMatchObject({ word: spelled(view), shows: "always" });
      expect(JSON.stringify(await ben.join(code, { name: "Ben" }))).not.toMatch(SECRETS);
    });
  });

  test("only the very same name is numbered, and a rude one is replaced", async () => {
    const { code } = await someone().create(task());
    const names = [];
    for (const name of ["Elia", "Ella", "ella", "sh1t", "mierda"])
      names.push((await someone().join(code, { name })).name);
    expect(names.slice(0, 3)).toEqual(["Elia", "Ella", "ella 2"]);
    expect(names.join()).not.toMatch(/sh1t|mierda/);
  });

  test("two entries of one child become one with the first answers of both, and several go at once", async () => {
    const [teacher, phone, tablet] = [someone(), someone(), someone()];
    const { code } = await teacher.create(task());
    await work(phone, code, "Ada", Object.keys(WORDS), 1);
    await work(tablet, code, "Ada");
    for (const name of ["X", "Y"]) await someone().join(code, { name });
    await teacher.report(code, {});
    for (const _ of ["once", "again"])
      expect(await teacher.order(code, { type: "merge", pupil: 1, other: 0 })).toEqual({
        ok: true,
      });
    await teacher.order(code, { type: "remove", pupils: [2, 3] });
    const { pupils } = await teacher.report(code, {});
    expect(pupils).toMatchObject([{ name: "Ada", state: "done" }]);
    expect(pupils[0].cells.toSorted()).toEqual(["missed", "right", "right"]);
    expect(await phone.play(code, { type: "open" })).toMatchObject({
      name: "Ada",
      results: { length: 3 },
    });
    await teacher.order(code, { type: "remove", pupils: [1] });
    const left = openDatabase(data).prepare("select count(*) from commits where room like ?").raw();
    expect(left.all([`a:${code}:%`])).toEqual([[0]]);
  });

  describe("a word that the teacher mends", () => {
    const TYPO = [
      { text: "recieve", hint: "get" },
      { text: "bread", hint: "loaf" },
    ];
    const set = (teacher, game) =>
      teacher.create(
        task({
          game,
          settings: game === "spell" ? { study: false } : {},
          pack: { language: "en", entries: TYPO },
        }),
      );
    const correct = { type: "correct-word", word: "recieve", text: "receive", hint: "get" };
    const marks = async (teacher, code) =>
      (await teacher.report(code, {})).pupils.map(({ cells }) => cells);

    /** Answers so many prompts, and gives the view after them. */
    async function spell(pupil, code, typed, count = Infinity) {
      let view = await pupil.join(code, { name: "P" });
      for (let at = 0; at < count && view.run; at++) {
        const [{ number, prompt }] = view.run.boards;
        await pupil.play(code, move(view, { type: "answer", text: typed[prompt.hint] }));
        view = await pupil.play(code, { type: "next", wordNumber: number });
      }
      return view;
    }

    test("is marked again from the stored answers, and asked as it now is", async () => {
      const [teacher, ada, ben, cy] = [someone(), someone(), someone(), someone()];
      const { code } = await set(teacher, "spell");
      await spell(ada, code, { get: "receive", loaf: "bread" });
      await spell(ben, code, { get: "recieve", loaf: "bread" });
      await spell(cy, code, { get: "reseve", loaf: "bread" }, 1);
      expect((await marks(teacher, code)).slice(0, 2)).toEqual([
        ["missed", "right"],
        ["right", "right"],
      ]);
      await teacher.order(code, correct);
      const last = await spell(cy, code, { get: "receive", loaf: "bread" });
      expect((await marks(teacher, code)).slice(0, 2)).toEqual([
        ["right", "right"],
        ["missed", "right"],
      ]);
      expect(last.results.map(({ word, found }) => `${word.text} ${found}`).toSorted()).toEqual([
        "bread true",
        "receive true",
      ]);
      expect(
        (await ada.play(code, { type: "open" })).results.every(({ firstTry }) => firstTry),
      ).toBe(true);
      expect((await teacher.report(code, {})).words[0]).toMatchObject({
        text: "receive",
        id: "recieve",
      });
      expect(await teacher.order(code, { ...correct, ...TYPO[1] })).toEqual({
        refused: "word-twice",
      });
      expect(await teacher.order(code, { ...correct, text: " " })).toEqual({
        refused: "word-unsuited",
      });
    });

    test("leaves every total once it is dropped, and is asked no more", async () => {
      const [teacher, ada, ben] = [someone(), someone(), someone()];
      const { code } = await set(teacher, "spell");
      await spell(ada, code, { get: "x", loaf: "bread" });
      await teacher.order(code, { type: "drop-word", word: "recieve" });
      expect(await spell(ben, code, { loaf: "bread" })).toMatchObject({
        words: 1,
        results: { length: 1 },
      });
      expect(await ada.play(code, { type: "open" })).toMatchObject({
        words: 1,
        results: [{ firstTry: true }],
      });
      expect(await teacher.report(code, {})).toMatchObject({
        words: [{ text: "bread" }],
        pupils: Array(2).fill({ state: "done", cells: ["right"] }),
        summary: { words: 1, done: 2 },
      });
      expect([
        await teacher.order(code, { type: "drop-word", word: "bread" }),
        await teacher.order(code, correct),
      ]).toEqual([{ refused: "last-word" }, { refused: "no-such-word" }]);
    });

    test("counts in Doedle for the corrected word, and for the one that the colours led to", async () => {
      const teacher = someone();
      const { code } = await set(teacher, "doedle");
      await teacher.order(code, { type: "drop-word", word: "bread" });
      for (const guesses of [["RECEIVE", "RECIEVE"], ["RECIEVE"]]) {
        const pupil = someone();
        const view = await pupil.join(code, { name: "P" });
        for (const guess of guesses) await pupil.play(code, move(view, { type: "guess", guess }));
      }
      expect(await marks(teacher, code)).toEqual([[2], ["right"]]);
      await teacher.order(code, correct);
      expect(await marks(teacher, code)).toEqual([["right"], ["right"]]);
    });
  });

  test("no role gets another's secret", async () => {
    const [teacher, ada, ben, colleague] = [someone(), someone(), someone(), someone()];
    const { code } = await teacher.create(
      task({ title: "Pan y piña", settings: { showMissed: false } }),
    );
    await colleague.create(task());
    const result = await work(ada, code, "Ada", Object.keys(WORDS));
    const seen = [await ben.join(code, { name: "Ben" }), await ben.invitation(code)];
    expect(JSON.stringify([result, seen])).not.toMatch(SECRETS);
    expect(JSON.stringify(seen)).not.toMatch(/Ada|ZZZ/);
    for (const other of [apiAt(server.origin).homework, someone(), ada, ben, colleague]) {
      const answers = await Promise.all([
        other.report(code, {}),
        other.results(code, 0),
        other.words(code),
        other.order(code, { type: "delete" }),
      ]);
      expect(answers).toEqual(Array(4).fill({ refused: "not-teacher" }));
    }
    expect((await colleague.list()).homework.map((homework) => homework.code)).not.toContain(code);
    expect(await teacher.play(code, { type: "open" })).toEqual({ refused: "no-such-pupil" });
  });

  test("the teacher merges, resets and removes a pupil, closes, and deletes without a trace", async () => {
    const [teacher, ada, token] = [someone(), someone(), newToken()];
    const { code } = await teacher.create(task());
    await work(ada, code, "Adalovelace", [], 1);
    const phone = apiAt(server.origin, token).homework;
    await phone.join(code, { name: "Adalovelace" });
    await teacher.order(code, { type: "merge", pupil: 0, other: 1 });
    expect((await phone.play(code, { type: "open" })).run.boards[0].number).toBe(1);
    await teacher.order(code, { type: "reset", pupil: 0, attempt: 0 });
    const view = await phone.play(code, { type: "next", wordNumber: 0 });
    expect(view.run.boards[0].number).toBe(0);
    await teacher.order(code, { type: "close", closed: true });
    expect([
      await phone.play(code, right(view)),
      await someone().join(code, { name: "Late" }),
    ]).toEqual(Array(2).fill({ refused: "homework-closed" }));
    await teacher.order(code, { type: "remove", pupils: [0] });
    expect((await teacher.report(code, {})).pupils).toEqual([]);
    const naming = openDatabase(data).prepare(
      "select count(*) from commits where room = ? and events like ?",
    );
    expect(naming.raw().all([`h:${code}`, "%Adalovelace%"])).toEqual([[0]]);
    await teacher.order(code, { type: "delete" });
    expect([await teacher.invitation(code), await teacher.list()]).toEqual([
      { refused: "no-such-homework" },
      { homework: [] },
    ]);
    await until(() => filesHolding(data, "Adalovelace").length === 0, 60_000);
  });

  test.each([
    [{ type: "close", closed: true }, "homework-closed"],
    [{ type: "delete" }, "no-such-homework"],
    [{ type: "remove", pupils: [0] }, "no-such-pupil"],
    [{ type: "reset", pupil: 0, attempt: 0 }, "work-reset"],
  ])("a move whose body comes after %j is refused, and not stored", async (order, refused) => {
    const [teacher, token] = [someone(), newToken()];
    const { code } = await teacher.create(task());
    const view = await apiAt(server.origin, token).homework.join(code, { name: "Ada" });
    const send = await slowPost(server.origin, `homework/${code}/run`, token, right(view));
    await teacher.report(code, {});
    await teacher.order(code, order);
    const count = openDatabase(data)
      .prepare("select count(*) from commits where room like ?")
      .raw();
    const before = count.all([`a:${code}:%`]);
    expect(await send()).toEqual({ refused });
    expect(count.all([`a:${code}:%`])).toEqual(before);
  });

  test("a report is sent again only when it has changed", async () => {
    const [teacher, ada] = [someone(), someone()];
    const { code } = await teacher.create(task());
    const view = await ada.join(code, { name: "Ada" });
    const first = await teacher.report(code, {});
    expect(await teacher.report(code, { known: first.version })).toEqual({ unchanged: true });
    await ada.play(code, right(view));
    const second = await teacher.report(code, { known: first.version });
    expect(second.words.map(({ found }) => found).toSorted()).toEqual([0, 0, 1]);
    await teacher.order(code, { type: "remove", pupils: [0] });
    expect(await teacher.report(code, { known: second.version })).toMatchObject({
      pupils: [],
      words: Array(3).fill({ found: 0 }),
    });
  });

  test("a move outlives a killed server, and its retry counts once", async () => {
    const token = newToken();
    const { code } = await someone().create(
      task({ game: "wheel", pack: null, settings: { words: 5 } }),
    );
    const spin = move(await apiAt(server.origin, token).homework.join(code, { name: "Ada" }), {
      type: "spin",
    });
    const { run } = await apiAt(server.origin, token).homework.play(code, spin);
    await server.stop("SIGKILL");
    server = await sandbox.serve(["--data", data]);
    expect(await apiAt(server.origin, token).homework.play(code, spin)).toMatchObject({
      words: 5,
      run: { boards: [{ ...run.boards[0], spins: 1 }] },
    });
  });

  test("limits are kept, and guessing codes shuts out only those without a key", async () => {
    const [teacher, ada] = [someone(), someone()];
    const many = Array.from({ length: 501 }, (_, at) => ({ text: `word ${at}` }));
    expect(
      await teacher.create(task({ game: "wheel", pack: { language: "en", entries: many } })),
    ).toEqual({ refused: "too-many-words" });
    expect(
      await teacher.create(task({ due: { date: "2099-01-01", at: Date.UTC(2099, 0) } })),
    ).toEqual({ refused: "due-too-far" });
    const { code } = await teacher.create(task());
    await ada.join(code, { name: "P7" });
    for (let round = 0; round < 21; round++)
      await Promise.all(
        Array.from({ length: 50 }, () => someone().invitation(drawCode(Math.random, "h"))),
      );
    expect(await someone().invitation(code)).toEqual({ refused: "too-fast" });
    expect([
      (await ada.play(code, { type: "open" })).name,
      (await teacher.report(code, {})).pupils.length,
    ]).toEqual(["P7", 1]);
  });
});

describe("on a clock of its own", () => {
  const joinHomework = async (streams, code, ...who) =>
    joinOpened(streams, await streams.open(code), ...who);

  async function school(more) {
    const data = temporaryFolder();
    const store = await openTestStore({ data });
    const clock = { now: Date.now() };
    const newShelf = () =>
      new HomeworkStreams(createServices(MATCHES, store, silentLog), () => clock.now);
    const streams = newShelf();
    const { code } = await setHomework(
      streams,
      await planHomework(streams, hashToken("key"), task(more)),
    );
    const play = async (command, on = streams) =>
      playHomework(on, await on.open(code), ["ada"], command);
    const report = async () => new Reports(streams).report(await streams.open(code));
    return {
      data,
      store,
      clock,
      streams,
      newShelf,
      code,
      play,
      report,
      view: await joinHomework(streams, code, "ada", "Ada"),
    };
  }

  test("it takes 1,000 pupils, and no more", async () => {
    const { streams, code } = await school();
    const join = (at) => streams.submit(code, { type: "join", name: `P${at}`, holder: `${at}` });
    const joined = await Promise.all(Array.from({ length: 1000 }, (_, at) => join(at)));
    expect(joined.flatMap((each) => each.refused ?? [])).toEqual(["homework-full"]);
  });

  test("two processes take turns on one attempt, and both take joins at once", async () => {
    const { streams, newShelf, code, play, report, view } = await school();
    const other = newShelf();
    await Promise.all([play(right(view), other), play(right(view))]);
    expect((await play({ type: "next", wordNumber: 0 }, other)).run.boards[0].number).toBe(1);
    await Promise.all(
      [..."abcdefgh"].map((token, at) =>
        joinHomework(at % 2 ? streams : other, code, token, "Ben"),
      ),
    );
    const { pupils } = await report();
    expect([new Set(pupils.map(({ name }) => name)).size, pupils[0].cells.filter(Boolean)]).toEqual(
      [9, ["right"]],
    );
  });

  test("a move after the due date is late, and a countdown ends an attempt that was left", async () => {
    const { clock, play, report, view } = await school({
      settings: { countdownMs: 60_000 },
      due: { date: "2027-01-01", at: Date.now() + 30_000 },
    });
    clock.now += 40_000;
    await play(right(view));
    await play({ type: "next", wordNumber: 0 });
    expect((await report()).pupils).toMatchObject([{ late: true, state: "begun" }]);
    clock.now += 60_000;
    const { pupils, words } = await report();
    expect([pupils[0].state, words.map(({ missed }) => missed)]).toEqual(["done", [0, 0, 0]]);
  });

  test("a word that comes back after the due date does not make the work late", async () => {
    const due = { date: "2027-01-01", at: Date.now() + 30_000 };
    const pack = { language: "es", entries: [entries[2]] };
    const { clock, play, report, view } = await school({
      game: "spell",
      settings: { study: false },
      pack,
      due,
    });
    await play(move(view, { type: "skip" }));
    const [{ finishedAt }] = (await report()).pupils;
    clock.now += 40_000;
    await play(
      move(await play({ type: "next", wordNumber: 0 }), { type: "answer", text: "el pan" }),
    );
    expect((await report()).pupils).toMatchObject([{ late: false, finishedAt, cells: [2] }]);
  });

  test.each([
    [{ type: "remove", pupils: [0] }, "a retry"],
    [{ type: "remove", pupils: [0] }, "the sweep"],
    [{ type: "reset", pupil: 0, attempt: 0 }, "a restart"],
    [{ type: "delete" }, "a retry"],
    [{ type: "delete" }, "the sweep"],
    [{ type: "delete" }, "a restart"],
  ])("%j that fails halfway is finished by %s", async (order, way) => {
    const { data, store, streams, newShelf, code } = await school();
    await joinHomework(streams, code, "ben", "Ben");
    await sweepIfDue(streams, sweepHomework);
    const mend = refuseDeletions(data);
    await orderHomework(streams, code, order);
    mend();
    const attempts = () => store.inventory.keys({ prefix: "a" });
    expect(await attempts()).toHaveLength(2);
    if (way === "a retry") expect(await orderHomework(streams, code, order)).toEqual({ ok: true });
    else await sweepIfDue(way === "a restart" ? newShelf() : streams, sweepHomework);
    expect(await attempts()).toEqual(order.type === "delete" ? [] : [`a:${code}:1:0`]);
  });

  test("a name that shares its commit with the deletion goes too", async () => {
    const { store, streams, code } = await school();
    await Promise.all([
      joinHomework(streams, code, "ben", "Benedict"),
      orderHomework(streams, code, { type: "delete" }),
    ]);
    expect(await store.read(`h:${code}`, 0)).toMatchObject([{ events: [{ type: "deleted" }] }]);
    expect(await store.inventory.keys({ prefix: "a" })).toEqual([]);
  });

  test("a move that is overtaken by the deletion between its decision and its commit leaves nothing", async () => {
    const { store, streams, newShelf, code, play, view } = await school();
    const append = store.append.bind(store);
    store.append = async (key, ...rest) => {
      if (key.startsWith("a:")) await orderHomework(newShelf(), code, { type: "delete" });
      return append(key, ...rest);
    };
    expect(await play(right(view), streams)).toEqual({ refused: "no-such-homework" });
    expect(await store.lastSequence(`a:${code}:0:0`)).toBeNull();
  });

  test("it is deleted once its due date and its last move are both long past, and never as a room", async () => {
    const { store, streams, code, play, view } = await school({
      due: { date: "2020-01-01", at: 0 },
    });

    const [begun] = (await store.latest([`a:${code}:0:0`], "saved_at")).values();
    await play(right(view));
    const after = async (time) => {
      await purgeHomework(streams, time);
      return streams.open(code);
    };
    expect(await store.purge(Date.now() + DAY_MS)).toEqual([]);
    expect(await after(begun + 1)).toMatchObject({ code });
    await streams.submit(code, {
      type: "move-due",
      due: { date: "2030-01-01", at: Date.now() + 2 * DAY_MS },
    });
    expect(await after(Date.now() + DAY_MS)).toMatchObject({ code });
    expect(await after(Date.now() + 3 * DAY_MS)).toEqual({ refused: "no-such-homework" });
    expect([
      await store.lastSequence(`a:${code}:0:0`),
      await store.recordNames([`h:${code}`]),
    ]).toEqual([null, []]);
  });
});
