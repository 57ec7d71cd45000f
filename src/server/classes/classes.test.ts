import { afterAll, beforeAll, expect, test } from "vitest";
import { openLesson, playWord } from "../../../test/support/lesson.ts";
import {
  addTeacher,
  DAY_MS,
  doHomework,
  dueIn,
  makeClass,
  PACK,
  someoneAt,
  withCard,
} from "../../../test/support/school.ts";
import { startServer } from "../../../test/support/server.ts";
import { filesHolding, openDatabase } from "../../../test/support/stored.ts";
import { until } from "../../../test/support/until.ts";
import { apiAt } from "../../protocol/client.ts";

let server = null;
let origin = "";
beforeAll(async () => {
  server = await startServer({ pace: { countInMs: 0 } });
  origin = server.url;
});
afterAll(() => server.stop());

const marksIn = async ({ teacher, code }) =>
  (await teacher.classes.markbook(code, {})).rows.map(({ marks }) =>
    marks.map(
      (mark) =>
        mark &&
        (mark.state === "done"
          ? `${mark.right}/${mark.outOf}${mark.late ? " late" : ""}`
          : mark.state),
    ),
  );
const streamsLike = (pattern) =>
  openDatabase(server.data)
    .prepare("select distinct room from commits where room like ?")
    .raw()
    .all([pattern])
    .flat();

test("names stay as they were typed, and a card makes any device the same pupil's", async () => {
  const names = ["Elia", "Ella", "Ella", "=María del Carmen Fernández de Córdoba <b>"];
  const group = await makeClass(origin, names);
  const homework = await group.set();
  await doHomework(group.pupils[1], homework, [], 1);
  const tablet = await withCard(origin, group.cards[1]);
  expect((await tablet.classes.attended()).attended).toMatchObject([
    { you: "Ella", work: [{ code: homework, state: "open" }] },
  ]);
  expect(await doHomework(tablet, homework, [], 1)).toMatchObject({ name: "Ella", run: null });
  expect(
    (await group.teacher.homework.report(homework, {})).pupils.map(({ name }) => name),
  ).toEqual(names);
  expect(await marksIn(group)).toEqual([["due"], ["2/2"], ["due"], ["due"]]);
  expect(await group.order({ type: "add-pupils", names: ["Al", "x".repeat(101)] })).toEqual({
    refused: "listed-name-too-long",
  });
});

test("a pupil's home page has what is current, and follows a date that is moved", async () => {
  const { code, teacher, pupils, set } = await makeClass(origin, ["Ada"]);
  const [old, fresh] = [await set({ due: dueIn(-30) }), await set()];
  const codesIn = ({ work }) => work.map((each) => each.code);
  const atHome = async () => codesIn((await pupils[0].classes.attended()).attended[0]);
  expect([await atHome(), codesIn(await pupils[0].classes.open(code))]).toEqual([
    [fresh],
    [old, fresh],
  ]);
  await teacher.homework.order(old, { type: "move-due", pupil: 0, due: dueIn(1) });
  expect(await atHome()).toContain(old);
});

test("no role gets another's secret", async () => {
  const group = await makeClass(origin, ["Adalovelace", "Benokri", "Cyyoung"]);
  const { code, teacher, cards } = group;
  const [ada, classmate, replaced] = group.pupils;
  const [homework, second] = [await group.set(), await addTeacher(origin, group)];
  await doHomework(ada, homework, ["sun"]);
  const lesson = await openLesson(origin, teacher, [code]);
  const seated = [
    await lesson.enter(ada),
    await lesson.enter(classmate),
    await lesson.enter(replaced),
  ];
  await lesson.host.must({ type: "start" });
  await playWord(lesson.host, seated);
  await lesson.host.must({ type: "end-match" });
  await group.order({ type: "invite" });
  const { invite } = await teacher.classes.open(code);
  await group.order({ type: "replace-cards", pupils: [2] });
  await until(() => seated[2].closed === "not-in-class" && seated[0].link === "online");
  const other = (await makeClass(origin, ["Zed"])).teacher;

  const seenBy = async ({ classes, homework: work, rooms, lessons }) =>
    JSON.stringify(
      await Promise.all([
        ...[
          classes.list(),
          classes.attended(),
          classes.open(code),
          classes.markbook(code, {}),
          classes.markbook(code, { pupil: 0 }),
        ],
        ...[
          work.list(),
          work.invitation(homework),
          work.report(homework, {}),
          work.results(homework, 0),
          work.words(homework),
        ],
        ...[work.join(homework, { name: "Intruder" }), work.play(homework, { type: "open" })],
        ...[
          rooms.info(lesson.code),
          rooms.replay(lesson.code, 1, {}),
          rooms.report(lesson.code, 1, {}),
          rooms.results(lesson.code, 1, 2, {}),
        ],
        ...[lessons.attendance(lesson.code), classes.previewPass({ code: cards[2] })],
      ]),
    );
  const SECRETS = {
    name: "Adalovelace",
    otherName: "Benokri",
    card: cards[0],
    answers: "Wrongish",
    marks: '"average"',
    invite,
  };
  const secretsOf = async (role) => {
    const seen = await seenBy(role);
    return Object.keys(SECRETS).filter((secret) => seen.includes(SECRETS[secret]));
  };
  const outsiders = [apiAt(origin), someoneAt(origin), replaced, other];
  for (const role of outsiders) expect(await secretsOf(role)).toEqual([]);
  // Ada's wrong answers are in the homework, and her classmate's in the lesson.
  expect(await secretsOf(ada)).toEqual(["name", "answers"]);
  expect(JSON.stringify(await ada.rooms.replay(lesson.code, 1, {}))).not.toContain("Wrongish");
  expect(JSON.stringify(await classmate.homework.play(homework, { type: "open" }))).not.toMatch(
    /Adalovelace|Wrongish/,
  );
  expect(await secretsOf(classmate)).toEqual(["otherName", "answers"]);
  expect(await secretsOf(second)).toEqual(["name", "otherName", "card", "answers", "marks"]);
  expect(await secretsOf(teacher)).toEqual(Object.keys(SECRETS));

  for (const role of outsiders)
    for (const screen of [false, true])
      expect(await role.rooms.reserve(lesson.code, { name: "X", screen })).toEqual({
        refused: "not-in-class",
      });
  for (const role of [...outsiders.slice(1), ada]) {
    const answers = await Promise.all([
      role.classes.order(code, { type: "remove", pupils: [0] }),
      role.homework.order(homework, { type: "delete" }),
      role.homework.create({
        title: "",
        game: "spell",
        settings: {},
        pack: PACK,
        due: dueIn(1),
        classes: [code],
      }),
      role.lessons.open({ name: "X", language: "en", classes: [code], date: "2027-01-08" }),
      role.lessons.order(lesson.code, { type: "door", open: true }),
      role.lessons.pick(lesson.code, { class: code, pupil: 2 }),
    ]);
    expect(answers.filter((answer) => !answer.refused)).toEqual([]);
  }
  for (const type of ["delete", "invite"])
    expect(await second.classes.order(code, { type })).toEqual({ refused: "not-class-owner" });
});

test("a teacher who gives a pupil's card gets their class work, and none of their other play", async () => {
  const { teacher, cards, pupils } = await makeClass(origin, ["Ada"]);
  const { code } = await pupils[0].homework.create({
    title: "Own",
    game: "doedle",
    settings: {},
    pack: null,
    due: dueIn(1),
  });
  await teacher.classes.usePass({ code: cards[0], name: "" });
  expect(await teacher.homework.report(code, {})).toEqual({ refused: "not-teacher" });
  expect((await teacher.me.visit()).devices).toHaveLength(1);
});

test("homework for two classes is marked in each, with late, missing and more time", async () => {
  const one = await makeClass(origin, ["Ada", "Ben", "Cy", "Di"]);
  const two = await makeClass(origin, ["Ed"], one.teacher);
  await one.set({ classes: [one.code, two.code], due: dueIn(-1) });
  const [{ code: homework }] = (await one.teacher.classes.markbook(one.code, {})).assignments;
  await doHomework(one.pupils[0], homework, ["sun"]);
  await doHomework(one.pupils[1], homework, [], 1);
  await one.order({ type: "add-pupils", names: ["New"] });
  expect(await marksIn(one)).toEqual([
    ["1/2 late"],
    ["unfinished"],
    ["missing"],
    ["missing"],
    [null],
  ]);
  expect(await marksIn(two)).toEqual([["missing"]]);
  expect(await two.pupils[0].homework.play(homework, { type: "open" })).toEqual({
    refused: "no-such-pupil",
  });

  await one.order({ type: "help", pupil: 2, moreTime: true, rules: { prompt: "shown" } });
  await one.teacher.homework.order(homework, { type: "move-due", pupil: 0, due: dueIn(3) });
  expect((await marksIn(one)).flat()).toEqual(["1/2", "unfinished", "due", "missing", null]);
  const { run } = await one.pupils[2].homework.play(homework, { type: "open" });
  expect(run.boards[0].prompt).toMatchObject({ shows: "always" });
  const timed = await one.set({ game: "doedle", settings: { countdownMs: 60_000 } });
  const clocks = one.pupils.slice(2).map((pupil) => pupil.homework.play(timed, { type: "open" }));
  expect((await Promise.all(clocks)).map(({ run }) => run.rules.countdownMs)).toEqual([
    90_000, 60_000,
  ]);
  expect((await one.teacher.classes.markbook(one.code, { pupil: 0 })).hardWords).toMatchObject([
    [{ entry: { text: "el sol" } }],
  ]);
});

test("a pupil who moves keeps their card and their old marks, and one who is removed leaves no trace", async () => {
  const from = await makeClass(origin, ["Ada", "Benjaminus"]);
  const to = await makeClass(origin, [], from.teacher);
  const homework = await from.set({ due: dueIn(-1) });
  for (const pupil of from.pupils) await doHomework(pupil, homework);
  for (const _ of ["once", "again"]) await from.order({ type: "move", pupils: [0], to: to.code });
  await from.set();
  const next = await to.set();
  await doHomework(from.pupils[0], next);
  expect([(await marksIn(from))[0], await marksIn(to)]).toEqual([["2/2 late", null], [["2/2"]]]);
  expect((await (await withCard(origin, from.cards[0])).classes.attended()).attended).toMatchObject(
    [{ code: to.code }],
  );
  await from.set({ due: dueIn(0) });
  await to.order({ type: "replace-cards", pupils: [0] });
  await to.order({ type: "move", pupils: [0], to: from.code });
  // She has her old line back, and owes nothing that was due while she was away.
  expect(await marksIn(from)).toEqual([
    ["2/2 late", null, "due"],
    ["2/2 late", "missing", "due"],
  ]);
  await to.order({ type: "close", closed: true });
  expect(await from.order({ type: "move", pupils: [0], to: to.code })).toEqual({
    refused: "class-closed",
  });

  await from.order({ type: "remove", pupils: [1] });
  expect(streamsLike(`a:${homework}:%`)).toEqual([`a:${homework}:0:0`]);
  expect(await from.pupils[1].classes.usePass({ code: from.cards[1], name: "" })).toEqual({
    refused: "wrong-card",
  });
  await until(() => filesHolding(server.data, "Benjaminus").length === 0, 60_000);
});

test("a class is handed over, closed and deleted, and outlasts the teacher who made it", async () => {
  const group = await makeClass(origin, ["Ada"]);
  const { code, teacher, order } = group;
  const homework = await group.set();
  await doHomework(group.pupils[0], homework, [], 1);
  const heir = await addTeacher(origin, group);
  const [first, second] = (await teacher.classes.open(code)).teachers.map(({ id }) => id);
  expect(await order({ type: "remove-teacher", teacher: first })).toEqual({
    refused: "owner-stays",
  });
  await order({ type: "hand-over", teacher: second });
  expect(await order({ type: "delete" })).toEqual({ refused: "not-class-owner" });
  await teacher.me.order({ type: "delete" });
  expect((await heir.classes.open(code)).teachers).toMatchObject([{ name: "Mr Ray", isYou: true }]);

  await heir.classes.order(code, { type: "close", closed: true });
  expect(await group.pupils[0].homework.play(homework, { type: "begin" })).toEqual({
    refused: "homework-closed",
  });
  expect((await group.pupils[0].classes.attended()).attended).toEqual([]);
  expect(await marksIn({ teacher: heir, code })).toEqual([["begun"]]);
  await heir.classes.order(code, { type: "delete" });
  expect([
    await heir.classes.open(code),
    await heir.homework.report(homework, {}),
    streamsLike(`a:${homework}:%`),
  ]).toEqual([{ refused: "no-such-class" }, { refused: "no-such-homework" }, []]);
});

test("a lesson seats pupils under their own names, and its marks outlast a killed server and the room", async () => {
  const long = "María del Carmen Fernández de Córdoba";
  const one = await makeClass(origin, ["Elia", "Ella", "Away"]);
  const two = await makeClass(origin, [long], one.teacher);
  const { teacher } = one;
  const { code, host, enter } = await openLesson(origin, teacher, [one.code, two.code]);
  const players = [await enter(one.pupils[0]), await enter(one.pupils[1])];
  expect((await teacher.lessons.attendance(code)).missing).toEqual(["Away", long]);

  const visitor = someoneAt(origin);
  expect((await visitor.rooms.info(code)).door).toEqual([]);
  await teacher.lessons.order(code, { type: "door", open: true });
  const { door } = await visitor.rooms.info(code);
  expect(await visitor.lessons.pick(code, { class: one.code, pupil: 0 })).toEqual({
    refused: "name-picked",
  });
  await visitor.lessons.pick(code, door[1]);
  players.push(await enter(visitor));
  await until(() => host.standings.length === 4);
  expect(host.standings.map(({ name }) => name)).toEqual(["Ms Hill", "Elia", "Ella", long]);
  // The door gives a seat, and no place in the class.
  expect(await visitor.classes.open(two.code)).toEqual({ refused: "not-in-class" });
  expect(await players[0].send({ type: "add-companion", name: "Guest" })).toEqual({
    refused: "locked",
  });
  expect(await host.send({ type: "pass-host", seat: 1 })).toEqual({ refused: "bad-request" });

  await host.must({ type: "start" });
  await playWord(host, players);
  await host.must({ type: "end-match" });
  const { pupils } = await teacher.rooms.report(code, 1, {});
  expect(pupils[0].finishedAt).toBeCloseTo(Date.now(), -5);
  await server.kill();
  await server.start({ now: Date.now() + 11 * 60_000 });
  await until(async () => (await marksIn(two)).flat().length === 1);
  expect((await visitor.rooms.info(code)).door).toEqual([]);
  await until(() => [host, ...players].every(({ link }) => link === "online"));
  await host.must({ type: "start" });
  await playWord(host, players.toReversed());
  expect(await teacher.lessons.order(code, { type: "end" })).toEqual({ ok: true });

  await until(() => players[0].closed === "no-such-room");
  expect(streamsLike(code)).toEqual([]);
  expect([await marksIn(one), await marksIn(two)]).toEqual([
    [
      ["1/1", "0/1"],
      ["0/1", "0/1"],
      ["absent", "absent"],
    ],
    [["0/1", "1/1"]],
  ]);
  const [{ code: record }] = (await teacher.classes.markbook(one.code, {})).assignments;
  expect(await teacher.homework.report(record, {})).toMatchObject({
    summary: { title: "Comida", isLesson: true },
    pupils: [{ state: "done", outOf: 1 }, { state: "done" }, { state: "absent" }],
    words: [{ missed: 1, wrong: [{ text: "Wrongish", count: 1 }] }],
  });
  expect(await one.pupils[1].homework.play(record, { type: "open" })).toMatchObject({
    results: [{ firstTry: false }],
    late: false,
  });
});

test("a card beats a name that was picked at the door", async () => {
  const group = await makeClass(origin, ["Ada", "Ben"]);
  const [[ada, ben], stranger] = [group.pupils, someoneAt(origin)];
  const { code, enter } = await openLesson(origin, group.teacher, [group.code]);
  await group.teacher.lessons.order(code, { type: "door", open: true });
  const pickAda = ({ lessons }) => lessons.pick(code, { class: group.code, pupil: 0 });
  const nameOf = async ({ rooms }) => (await rooms.info(code)).you;
  await pickAda(ben);
  expect(await nameOf(ben)).toBe("Ada");
  await ben.classes.usePass({ code: group.cards[1], name: "" });
  expect(await nameOf(ben)).toBe("Ben");
  await pickAda(stranger);
  (await enter(ada)).connection.close();
  expect(await nameOf(stranger)).toBeUndefined();
  await until(async () => (await pickAda(stranger)).ok);
  await group.order({ type: "replace-cards", pupils: [0] });
  expect(await nameOf(stranger)).toBeUndefined();
});

test("a child who is in both of a lesson's classes is there for both", async () => {
  const one = await makeClass(origin, ["Zoé", "Ben"]);
  const two = await makeClass(origin, ["Zoé"], one.teacher);
  await one.pupils[0].classes.usePass({ code: two.cards[0], name: "" });
  const { code, host, enter } = await openLesson(origin, one.teacher, [one.code, two.code]);
  const players = await Promise.all(one.pupils.map(enter));
  expect((await one.teacher.lessons.attendance(code)).missing).toEqual([]);
  await host.must({ type: "start" });
  await playWord(host, players);
  await one.teacher.lessons.order(code, { type: "end" });
  expect([await marksIn(one), await marksIn(two)]).toEqual([[["1/1"], ["0/1"]], [["1/1"]]]);
});

test("a teacher of one of a lesson's two classes can neither enter nor end it", async () => {
  const one = await makeClass(origin, ["Ada"]);
  const two = await makeClass(origin, ["Ben"], one.teacher);
  const { lessons } = await addTeacher(origin, two);
  const { code } = await openLesson(origin, one.teacher, [one.code, two.code]);
  await one.order({ type: "close", closed: true });
  expect([
    await lessons.attendance(code),
    await lessons.open({ name: "T", language: "en", classes: [two.code], date: "2027-01-08" }),
    await one.teacher.lessons.order(code, { type: "end" }),
  ]).toEqual([{ refused: "not-in-class" }, { refused: "lesson-shared" }, { ok: true }]);
});

test("a teacher has 100 classes, a class 1,000 pupils and 500 assignments", async () => {
  const teacher = someoneAt(origin);
  const create = (pupils) => teacher.classes.create({ name: "X", teacher: "", pupils });
  expect(await create(Array(1001).fill("P"))).toEqual({ refused: "class-full" });
  const { code } = await create(Array(1000).fill("P"));
  expect(await teacher.classes.order(code, { type: "add-pupils", names: ["Q"] })).toEqual({
    refused: "class-full",
  });
  await Promise.all(Array.from({ length: 99 }, () => create([])));
  expect(await create([])).toEqual({ refused: "too-many-classes" });
  const work = Array.from({ length: 500 }, (_, at) => ({ type: "work-added", code: `W${at}` }));
  openDatabase(server.data)
    .prepare("insert into commits (room, sequence, saved_at, events) values (?, 1, 0, ?)")
    .run([`g:${code}`, JSON.stringify(work)]);
  const task = {
    title: "",
    game: "spell",
    settings: {},
    pack: PACK,
    due: dueIn(1),
    classes: [code],
  };
  expect(await teacher.homework.create(task)).toEqual({ refused: "markbook-full" });
});

test("a lesson ends by itself, and a class keeps its homework until 400 days after its last use", async () => {
  await server.impose({ now: Date.now() });
  const [used, unused] = [await makeClass(origin, ["Ada"]), await makeClass(origin, ["Ben"])];
  const [kept, lost] = [await used.set(), await unused.set()];
  await doHomework(unused.pupils[0], lost);
  const { code: room } = await used.teacher.lessons.open({
    name: "T",
    language: "en",
    classes: [used.code],
    date: "2027-01-08",
  });
  const after = async (days) => {
    await server.kill();
    await server.start({ now: Date.now() + days * DAY_MS });
  };
  await after(1);
  await until(() => streamsLike(room).length === 0);
  await after(399);
  await used.pupils[0].homework.play(kept, { type: "open" });
  await after(401);
  await until(() => streamsLike(`a:${lost}:%`).length === 0);
  expect(await someoneAt(origin).classes.previewPass({ code: unused.cards[0] })).toEqual({
    refused: "wrong-card",
  });
  expect(await marksIn(used)).toEqual([["missing"]]);
});
