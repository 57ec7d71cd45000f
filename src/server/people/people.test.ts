import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { winningPlay } from "../../../test/support/dailies.ts";
import { Sandbox } from "../../../test/support/processes.ts";
import { Client } from "../../../test/support/seat.ts";
import { slowPost } from "../../../test/support/slow-post.ts";
import {
  filesHolding,
  openTestStore,
  refuseDeletions,
  silentLog,
  temporaryFolder,
} from "../../../test/support/stored.ts";
import { itemOf, pullAll, pushNext } from "../../../test/support/sync.ts";
import { newToken } from "../../../test/support/tokens.ts";
import { until } from "../../../test/support/until.ts";
import { datesOnEarth } from "../../core/base/dates.ts";
import { MATCHES } from "../../core/games/list.ts";
import { decideOrder, PAIRING_MS, visit } from "../../core/person/person.ts";
import { apiAt } from "../../protocol/client.ts";
import { ROUTES } from "../../protocol/routes.ts";
import { HomeworkStreams } from "../homework/streams.ts";
import { createLeague, listLeagues } from "../leagues/members.ts";
import { LeagueStreams } from "../leagues/streams.ts";
import { LARGE_BYTES, PER_ADDRESS } from "../limits.ts";
import { inLineOfLarge } from "../line.ts";
import { hashToken } from "../secrets.ts";
import { createServices } from "../services.ts";
import { sweepIfDue } from "../sweep.ts";
import { joinByCode, makeCode } from "./codes.ts";
import { PersonData } from "./data.ts";
import { adoptKeys } from "./keys.ts";
import { finishRemovals, purgePeople, sweepPeople } from "./removals.ts";
import { dataKey, PeopleStreams } from "./streams.ts";

const DAY_MS = 86_400_000;
const refusal = (refused) => ({ refused });
const task = (title) => ({
  title,
  game: "doedle",
  settings: {},
  pack: null,
  due: { date: "2027-01-08", at: Date.now() + 7 * DAY_MS },
});
const charter = (title, name) => ({ title, name, language: "en", puzzles: ["doedle"] });

describe("over HTTP", () => {
  const sandbox = new Sandbox();
  const data = sandbox.newFolder();
  let [server, log] = [null, ""];
  beforeAll(async () => {
    server = await sandbox.serve(["--data", data, "--log-level", "debug", "--trust-proxy"]);
    server.child.stderr.on("data", (text) => {
      log += text;
    });
  });
  afterAll(() => sandbox.remove());
  const device = (token = newToken()) => ({ token, ...apiAt(server.origin, token) });
  const codeOf = async ({ me }, kind = "pairing") => (await me.makeCode({ kind })).code;

  async function addDevice(own, added = device()) {
    expect(await added.me.join({ code: await codeOf(own) })).toEqual({ ok: true });
    return added;
  }

  async function signOut(by, other) {
    const { id } = (await other.me.visit()).devices.find(({ isThis }) => isThis);
    await by.me.order({ type: "sign-out", device: id });
  }

  test("a second device is shown whose code it has, and then both hold all that either had", async () => {
    const [laptop, phone, tablet] = [device(), device(), device()];
    await laptop.me.order({ type: "rename", name: "Ada" });
    const homework = await laptop.homework.create(task("Rivers"));
    const room = await laptop.rooms.create({ name: "Ada", language: "en" });
    const league = await phone.leagues.create(charter("Office", "Ada"));
    await addDevice(phone, tablet);

    const code = await codeOf(laptop);
    expect(await phone.me.preview({ code })).toMatchObject({
      name: "Ada",
      devices: [{ isThis: false }],
    });
    expect(await phone.homework.report(homework.code, {})).toEqual(refusal("not-teacher"));
    // The second is the retry of one whose answer was lost.
    for (const _ of [1, 2]) expect(await phone.me.join({ code })).toEqual({ ok: true });
    for (const each of [laptop, phone, tablet]) {
      expect((await each.me.visit()).devices).toHaveLength(3);
      expect((await each.homework.list()).homework).toMatchObject([homework]);
      expect((await each.leagues.list()).leagues).toMatchObject([{ ...league, isFounder: true }]);
      expect(await each.rooms.info(room.code)).toMatchObject({ you: "Ada" });
    }
  });

  test("a code that was used, replaced, made up or made by a device that is signed out opens nothing", async () => {
    const own = device();
    const [replaced, used] = [await codeOf(own), await codeOf(own)];
    const lost = device();
    await lost.me.join({ code: used });
    const codes = [replaced, used, "BCDFGHJKMN", "", await codeOf(own, "recovery")];
    await codeOf(own, "recovery");
    const fails = async (code) => {
      const { me } = device();
      expect([await me.preview({ code }), await me.join({ code })]).toEqual(
        Array(2).fill(refusal("wrong-code")),
      );
    };
    for (const code of codes) await fails(code);
    const left = await codeOf(lost);
    await signOut(own, lost);
    await fails(left);
    for (const code of [...codes.filter(Boolean), left, own.token]) {
      expect(log).not.toContain(code);
      expect(filesHolding(data, code)).toEqual([]);
    }
  });

  test("of several who give one code at once, one gets in", async () => {
    const code = await codeOf(device());
    const answers = await Promise.all([1, 2, 3, 4].map(() => device().me.join({ code })));
    expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
  });

  test.each([
    ["in a ring of two", 2, 2],
    ["in a ring of three", 3, 3],
    ["in a chain", 3, 2],
  ])(
    "people who join each other at once, %s, become one with all their devices",
    async (_, count, joins) => {
      const all = Array.from({ length: count }, () => device());
      const codes = await Promise.all(all.map((each) => codeOf(each)));
      const join = (at) => all[at].me.join({ code: codes[(at + 1) % count] });
      const answers = await Promise.all(codes.slice(0, joins).map((_, at) => join(at)));
      for (const [at, { ok }] of answers.entries()) if (!ok) await join(at);
      for (const { me } of all) expect((await me.visit()).devices).toHaveLength(count);
    },
  );

  test("a device that is thrown out takes along the recovery codes that it could know", async () => {
    const own = device();
    const [lost, spare, throwaway] = [await addDevice(own), await addDevice(own), device()];
    const [printed, planted] = [await codeOf(own, "recovery"), await codeOf(throwaway, "recovery")];
    await signOut(await addDevice(lost, throwaway), throwaway);
    await signOut(own, lost);
    const opens = async (code) => !(await device().me.preview({ code })).refused;
    expect([await opens(printed), await opens(planted)]).toEqual([true, false]);
    expect(
      (await spare.me.visit()).devices.filter(({ endsRecovery }) => endsRecovery),
    ).toHaveLength(1);
    await signOut(spare, own);
    expect(await opens(printed)).toBe(false);
  });

  test("a recovery code works again and again, also after a merge", async () => {
    const [own, other] = [device(), device()];
    await pushNext(other.me, [itemOf("packs:p", "kept")]);
    const code = await codeOf(own, "recovery");
    await addDevice(other, own);
    for (const { me } of [device(), device()]) {
      await me.join({ code });
      expect(await pullAll(me)).toEqual({ "packs:p": "kept" });
    }
  });

  test.each(["first", "second"])(
    "every route refuses a %s device that was signed out",
    async (which) => {
      const first = device();
      const second = await addDevice(first);
      const [gone, staying] = which === "first" ? [first, second] : [second, first];
      const homework = await first.homework.create(task("Rivers"));
      await signOut(staying, gone);
      for (const [group, routes] of Object.entries(ROUTES)) {
        for (const name of Object.keys(routes))
          expect(await gone[group][name](), `${group}.${name}`).toEqual(refusal("signed-out"));
      }
      // Nor is its token a key.
      const anew = device();
      await anew.me.adopt({ keys: [gone.token] });
      expect(await anew.homework.list()).toEqual({ homework: [] });
      expect((await staying.homework.list()).homework).toMatchObject([homework]);
    },
  );

  test("a device that is signed out loses the room that it has open, and nobody else does", async () => {
    const [laptop, guest] = [device(), device()];
    const school = await addDevice(laptop);
    const { code } = await laptop.rooms.create({ name: "Ada", language: "en" });
    const [thrownOut, staying] = await Promise.all(
      [school, guest].map(({ token }) =>
        new Client(server.origin, code, { token, name: "Bo" }).online(),
      ),
    );
    await signOut(laptop, school);
    await until(() => thrownOut.closed);
    expect([thrownOut.closed, staying.link]).toEqual(["signed-out", "online"]);
    staying.connection.close();
  });

  test("no route gives a stranger anything of a person's, or lets them change it", async () => {
    const [own, stranger] = [device(), device()];
    await own.me.order({ type: "rename", name: "Adalovelace" });
    const { cursor } = await pushNext(own.me, [itemOf("packs:p", "secret")]);
    const before = await own.me.visit();
    const calls = {
      visit: undefined,
      giveCreatorKey: { key: "a guess" },
      order: { type: "sign-out", device: before.devices[0].id },
      adopt: { keys: [own.token] },
      makeCode: { kind: "pairing" },
      preview: { code: own.token },
      join: { code: own.token },
      pull: { cursor },
      push: { cursor, items: [{ ...itemOf("packs:p", null), replaces: 0 }] },
    };
    expect(Object.keys(calls)).toEqual(Object.keys(ROUTES.me));
    for (const { me } of [stranger, apiAt(server.origin)]) {
      for (const [name, input] of Object.entries(calls))
        expect(JSON.stringify(await me[name](input))).not.toMatch(/Adalovelace|secret/);
    }
    expect([await own.me.visit(), await pullAll(own.me)]).toEqual([
      before,
      { "packs:p": "secret" },
    ]);
  });

  test("the cookie gives its tokens back at one path, and is no credential anywhere else", async () => {
    const [own, gone] = [device(), device()];
    await own.me.order({ type: "rename", name: "Ada" });
    await own.homework.create(task("Rivers"));
    await signOut(gone, gone);
    const write = (headers, port = "3000") =>
      fetch(`${server.origin}/api/cookie/${port}`, {
        method: "PUT",
        headers: { "content-type": "application/json", ...headers },
        body: JSON.stringify({ tokens: [own.token, gone.token] }),
      });
    const written = await write();
    expect(await written.json()).toEqual({ signedOut: [gone.token] });
    const [cookie, ...attributes] = written.headers.get("set-cookie").split("; ");
    expect(attributes.filter((each) => !each.startsWith("Expires"))).toEqual([
      `Max-Age=${400 * 86_400}`,
      "Path=/api/cookie/3000",
      "HttpOnly",
      "SameSite=Strict",
    ]);
    const secure = await write({ origin: server.origin.replace("http", "https") });
    expect(secure.headers.get("set-cookie")).toContain("; Secure");
    expect((await write({}, "1%3B%20Domain=x")).status).toBe(400);

    const get = (path, headers) =>
      fetch(`${server.origin}/api/${path}`, { headers: { cookie, ...headers } });
    expect(await (await get("cookie/3000")).json()).toEqual({
      people: [{ token: own.token, name: "Ada" }],
    });
    expect(await (await get("homework")).json()).toEqual({ homework: [] });
    expect((await get("me/data?cursor=")).status).toBe(400);
    for (const origin of ["http://127.0.0.1:1", "https://example.org"])
      expect([
        (await get("cookie/3000", { origin })).status,
        (await write({ origin })).status,
      ]).toEqual([403, 403]);
  });

  test("an address that tries too many codes learns nothing more, and stops nobody else", async () => {
    const right = await codeOf(device());
    const preview = (code, address) =>
      fetch(`${server.origin}/api/me/preview`, {
        method: "POST",
        headers: { "content-type": "application/json", "x-forwarded-for": address },
        body: JSON.stringify({ code }),
      }).then(({ status }) => status);
    for (let tried = 0; tried < PER_ADDRESS.wrongSecrets.points; tried += 50)
      await Promise.all(
        Array.from({ length: 50 }, (_, at) => preview(`${tried + at}`, "192.0.2.1")),
      );
    expect([await preview(right, "192.0.2.1"), await preview(right, "192.0.2.2")]).toEqual([
      429, 200,
    ]);
  });

  test("a key of an earlier release becomes the person's on each device that has it", async () => {
    const key = device();
    const homework = await key.homework.create(task("Rivers"));
    const [laptop, school] = [device(), device()];
    for (const each of [laptop, school]) await each.me.adopt({ keys: [key.token] });
    const later = await laptop.homework.create(task("Lakes"));
    expect((await (await addDevice(laptop)).homework.list()).homework).toMatchObject([
      later,
      homework,
    ]);
    expect((await school.homework.list()).homework).toMatchObject([homework]);

    // Its link stops working when a device is thrown out, and what it holds goes with the last who has it.
    await signOut(laptop, await addDevice(laptop));
    const thief = device();
    await thief.me.adopt({ keys: [key.token] });
    expect([await thief.homework.list(), await key.homework.list()]).toEqual([
      { homework: [] },
      refusal("signed-out"),
    ]);
    await school.me.order({ type: "delete" });
    expect((await laptop.homework.list()).homework).toHaveLength(2);
    await laptop.me.order({ type: "delete" });
    expect(await thief.homework.invitation(homework.code)).toEqual(refusal("no-such-homework"));
  });

  test("past 50 MB nothing more is taken, until something is deleted", async () => {
    const { me } = device();
    const large = "x".repeat(9_900_000);
    for (const id of "abcde")
      expect(await pushNext(me, [itemOf(`packs:${id}`, large)])).toHaveProperty("cursor");
    const more = [itemOf("packs:f", large.slice(0, 600_000))];
    expect(await pushNext(me, more)).toEqual(refusal("data-full"));
    await pushNext(me, [{ ...itemOf("packs:a", null), replaces: 0 }]);
    expect(await pushNext(me, more)).toHaveProperty("cursor");
    await me.order({ type: "delete" });
  });

  test.each([
    [{ type: "delete" }, "signed-out"],
    [{ type: "keep-data", keepsData: false }, "data-not-kept"],
  ])("a push whose body comes after %j is refused", async (order, refused) => {
    const { me, token } = device();
    const send = await slowPost(server.origin, "me/data", token, {
      cursor: "",
      items: [itemOf("packs:p", "late")],
    });
    await me.order(order);
    expect(await send()).toEqual(refusal(refused));
  });

  test("deleting a person takes their homework along, passes their league on, and clears the files", async () => {
    const [own, member, pupil] = [device(), device(), device()];
    const phone = await addDevice(own);
    await own.me.order({ type: "rename", name: "Quillonia" });
    await pushNext(own.me, [itemOf("packs:p", "Quillonia's words")]);
    const recovery = await codeOf(own, "recovery");
    const homework = await own.homework.create(task("Quillonia's class"));
    await pupil.homework.join(homework.code, { name: "Quillonia's pupil" });
    const alone = await own.leagues.create(charter("Quillonia alone", "Quillonia"));
    const shared = await own.leagues.create(charter("Office", "Quillonia"));
    await member.leagues.join(shared.code, { name: "Bo" });
    const play = await winningPlay(datesOnEarth(Date.now()).latest);
    await own.leagues.post(shared.code, play);
    const left = await member.leagues.create(charter("Home", "Bo"));
    await own.leagues.join(left.code, { name: "Quillonia" });
    await own.leagues.order(left.code, { type: "remove", member: 1 });
    expect(filesHolding(data, "Quillonia")).not.toEqual([]);

    await own.me.order({ type: "delete" });
    expect(await phone.me.visit()).toEqual(refusal("signed-out"));
    expect(await device().me.join({ code: recovery })).toEqual(refusal("wrong-code"));
    expect(await pupil.homework.invitation(homework.code)).toEqual(refusal("no-such-homework"));
    expect(await member.leagues.open(alone.code, { date: play.date })).toEqual(
      refusal("no-such-league"),
    );
    expect(await member.leagues.open(shared.code, { date: play.date })).toMatchObject({
      founder: 1,
      members: [{ name: "Bo" }],
      day: [{ lines: [] }],
    });
    await until(() => filesHolding(data, "Quillonia").length === 0, 50_000);
  });
});

describe("on a clock of its own", () => {
  async function setUp() {
    const folder = temporaryFolder();
    const store = await openTestStore({ data: folder });
    const services = createServices(MATCHES, store, silentLog);
    const clock = { now: Date.now() };
    const people = new PeopleStreams(services, () => clock.now);
    const all = {
      people,
      homework: new HomeworkStreams(services),
      leagues: new LeagueStreams(services),
    };
    const data = new PersonData(people);
    const as = (hash) => ({
      pull: async ({ cursor }) => data.pull(await people.identify(hash), cursor),
      push: async (sent) => data.push(await people.identify(hash), sent),
    });
    return { folder, store, clock, people, all, as };
  }

  test("a pairing code holds for ten minutes", async () => {
    const { clock, people } = await setUp();
    const { code } = await makeCode(people, await people.identify("ada"), "pairing");
    const join = async () => joinByCode(people, await people.identify("phone"), code);
    clock.now += PAIRING_MS;
    expect(await join()).toEqual(refusal("wrong-code"));
    clock.now -= 1;
    expect(await join()).toMatchObject({ leadsTo: "ada" });
  });

  test("a person is deleted by their last visit, and a device that returns is told that it was no sign-out", async () => {
    const { store, clock, people, all, as } = await setUp();
    for (const hash of ["ada", "bo"]) await pushNext(as(hash), [itemOf("packs:p", hash)]);
    const device = { tokenHash: "bo", label: "", seenAt: clock.now + 2 * DAY_MS };
    await people.change(await people.identify("bo"), (person) => visit(person, device));
    for (const hash of ["ada", "bo"]) await adoptKeys(people, await people.identify(hash), ["key"]);
    const holders = ["ada", hashToken("key")];
    for (const [at, hash] of holders.entries())
      await createLeague(all.leagues, hash, charter(["Own", "Shared"][at], "Ada"));
    await purgePeople(all, clock.now + DAY_MS);
    expect(await people.identify("ada")).toEqual(refusal("person-expired"));
    expect(await store.lastSequence(dataKey("ada"))).toBeNull();
    expect((await listLeagues(all.leagues, holders)).leagues).toMatchObject([{ title: "Shared" }]);
    expect(await pullAll(as("bo"))).toEqual({ "packs:p": "bo" });
  });

  test.each([{ type: "delete" }, { type: "keep-data", keepsData: false }])(
    "%j that is cut short is finished by the sweep",
    async (order) => {
      const { folder, store, people, all, as } = await setUp();
      await pushNext(as("ada"), [itemOf("packs:p", "words")]);
      people.needsSweep = false;
      const mend = refuseDeletions(folder);
      await finishRemovals(
        all,
        await people.change(await people.identify("ada"), (person) =>
          decideOrder(person, order, "ada"),
        ),
      );
      expect(await store.lastSequence(dataKey("ada"))).toBe(0);
      mend();
      await sweepIfDue(people, () => sweepPeople(all));
      expect(await store.lastSequence(dataKey("ada"))).toBeNull();
    },
  );

  test("a large download waits for a large upload, and a small one does not", async () => {
    const { as } = await setUp();
    await pushNext(as("ada"), [itemOf("packs:p", "x".repeat(LARGE_BYTES))]);
    await pushNext(as("bo"), [itemOf("packs:p", "small")]);
    let endUpload = () => {};
    inLineOfLarge(() => new Promise((resolve) => (endUpload = resolve)));
    const done = [];
    const large = pullAll(as("ada")).then(() => done.push("large"));
    for (const _ of [1, 2]) await pullAll(as("bo")).then(() => done.push("small"));
    endUpload();
    await large;
    expect(done).toEqual(["small", "small", "large"]);
  });

  test("an item that changes again and again takes no more room, and an old cursor still holds", async () => {
    const { store, as } = await setUp();
    const me = as("ada");
    let pushed = await me.push({ cursor: "", items: [itemOf("games:a", "once")] });
    const cursors = [];
    for (let move = 0; move < 200; move++) {
      const item = { ...itemOf("games:b", `move ${move}`), replaces: pushed.sequence };
      pushed = await me.push({ cursor: pushed.cursor, items: [item] });
      cursors.push(pushed.cursor);
    }
    expect(await pullAll(me)).toEqual({ "games:a": "once", "games:b": "move 199" });
    expect(await store.sizeOf(dataKey("ada"), 0)).toBeLessThan(500);
    expect((await store.read(dataKey("ada"), 0)).length).toBe(102);
    expect(await me.pull({ cursor: cursors[5] })).toMatchObject({
      startsOver: false,
      cursor: pushed.cursor,
    });
    expect(await me.push({ cursor: cursors[5], items: [itemOf("games:c", "")] })).toEqual({
      behind: true,
    });
  });
});
