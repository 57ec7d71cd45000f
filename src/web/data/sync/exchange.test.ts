import { IDBFactory, IDBObjectStore } from "fake-indexeddb";
import fc from "fast-check";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { samples } from "../../../../test/support/samples.ts";
import { openTestStore, silentLog, temporaryFolder } from "../../../../test/support/stored.ts";
import { newToken } from "../../../../test/support/tokens.ts";
import { daysOf } from "../../../core/modes/daily/progress.ts";
import { dailyGame, FIVE_MISSES, soloGame } from "../../../core/testing/runs.ts";
import { PersonData } from "../../../server/people/data.ts";
import { dataKey, PeopleStreams } from "../../../server/people/streams.ts";
import { createServices } from "../../../server/services.ts";
import { mergePacks } from "../merges.ts";

const DAY = "2026-11-10";
const NOON = Date.UTC(2026, 10, 10, 12);

function memoryStorage() {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => void Object.assign(storage, { [key]: text }),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.create(methods);
  return storage;
}

/** The web app's own modules, on storage of their own. Call `use` before each step. */
async function newDevice() {
  const [localStorage, indexedDB] = [memoryStorage(), new IDBFactory()];
  const use = () => {
    vi.stubGlobal("localStorage", localStorage).stubGlobal("indexedDB", indexedDB);
    return device;
  };
  let device = {};
  use();
  vi.resetModules();
  const files = [
    "./exchange",
    "../transfer",
    "../played",
    "../history",
    "../packs",
    "../database",
    "../settings",
    "../schedule",
    "../person/device",
  ];
  device = Object.assign(
    { use },
    ...(await Promise.all(files.map((file) => import(`${file}.ts`)))),
  );
  return device;
}

let devices = [];
beforeAll(async () => {
  vi.stubGlobal("navigator", { languages: ["en"] }).stubGlobal("matchMedia", () => ({}));
  devices = [await newDevice(), await newDevice(), await newDevice()];
});
afterAll(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
  vi.resetModules();
});

let store = null;
beforeEach(async () => {
  store = await openTestStore({ data: temporaryFolder() });
});

/** A new person on the real store, with three empty devices. */
async function newPerson() {
  vi.setSystemTime(NOON);
  const streams = new PeopleStreams(createServices([], store, silentLog));
  const [data, caller] = [new PersonData(streams), await streams.identify(newToken())];
  const server = {
    pull: ({ cursor }) => data.pull(caller, cursor),
    push: (sent) => data.push(caller, sent),
  };
  for (const device of devices) await device.use().removePerson("");
  const sync = async (...order) => {
    for (const device of order) expect(await device.use().exchange(server, true)).toBeNull();
  };
  return { server, sync, key: dataKey(caller.id) };
}

async function contentOf(device) {
  const names = ["games", "packs", "practice", "settings"];
  const lists = await Promise.all(names.map((name) => device.use().accessTo(name).entries()));
  return Object.fromEntries(names.map((name, at) => [name, Object.fromEntries(lists[at])]));
}

const WORDS = ["otter", "heron", "trout", "beaver"];
const pack = (id) => ({
  id,
  updatedAt: 1,
  name: "River",
  language: "en",
  entries: WORDS.map((text) => ({ text })),
});

async function editPack(device, id, change) {
  const before = await device.use().packs.get(id);
  if (before)
    await device.packs.put({ ...before, entries: change(before.entries), updatedAt: Date.now() });
}

const STEPS = {
  hint: (device, { id, word }, tag) =>
    editPack(device, id, (all) =>
      all.map((entry) => (entry.text === word ? { ...entry, hint: tag } : entry)),
    ),
  add: (device, { id }, tag) => editPack(device, id, (all) => [...all, { text: tag }]),
  drop: (device, { id, word }) =>
    editPack(device, id, (all) => all.filter(({ text }) => text !== word)),
  delete: (device, { id }) => id === "q" && device.use().packs.remove(id),
  async practise(device, { word, rows }) {
    const decks = device.use().database("practice");
    const { cards = [] } = (await decks.get("p")) ?? {};
    const before = cards.find(({ text }) => text === word);
    const card = device.review(word, before, rows, Date.now());
    await decks.put({ id: "p", cards: [...cards.filter((other) => other !== before), card] });
  },
  async daily(device, { rows }) {
    const run = dailyGame(DAY, rows ? "SLATE CRANE" : FIVE_MISSES);
    const events = run.events.map((event) => ({ ...event, at: Date.now() }));
    const games = device.use().accessTo("games");
    if (!(await games.get("daily"))) await games.put({ ...run, id: "daily", events });
  },
  play: (device, _, tag) =>
    device
      .use()
      .accessTo("games")
      .put(soloGame("CRANE", "CRANE", { id: tag })),
  theme: (device, { rows }) => device.use().changeSettings({ theme: rows ? "dark" : "light" }),
};

const step = fc.record({
  kind: fc.constantFrom(...Object.keys(STEPS)),
  by: fc.nat(1),
  id: fc.constantFrom("p", "q"),
  word: fc.constantFrom(...WORDS),
  rows: fc.constantFrom(null, 1, 3),
});
const timeOf = (at) => NOON + (at + 1) * 3600_000;

/** Both begin with the same two packs, take these steps offline, and come back in that order. */
async function afterSteps(steps, order) {
  const { sync } = await newPerson();
  for (const id of "pq") await devices[0].use().packs.put(pack(id));
  await sync(devices[0], devices[1]);
  for (const [at, taken] of steps.entries()) {
    vi.setSystemTime(timeOf(at));
    await STEPS[taken.kind](devices[taken.by], taken, `tag${at}`);
  }
  const [first, second] = order.map((at) => devices[at]);
  await sync(first, second, first, devices[2]);
  const contents = [];
  for (const device of devices) contents.push(await contentOf(device));
  expect(contents.slice(1)).toEqual([contents[0], contents[0]]);
  return contents[0];
}

test("two devices that were both offline end up the same in either order, and lose nothing", async () => {
  const holds = async (steps) => {
    const content = await afterSteps(steps, [0, 1]);
    expect(await afterSteps(steps, [1, 0])).toEqual(content);

    const taken = (kind) =>
      steps.map((each, at) => ({ ...each, at })).filter((each) => each.kind === kind);
    expect("q" in content.packs).toBe(!taken("delete").some(({ id }) => id === "q"));
    const { entries } = content.packs.p;
    const inP = (kind, word) =>
      taken(kind).filter((each) => each.id === "p" && each.word === (word ?? each.word));
    for (const { at } of inP("add")) expect(entries).toContainEqual({ text: `tag${at}` });
    for (const word of WORDS) {
      const [hints, drops] = [inP("hint", word), inP("drop", word)];
      const own = entries.filter(({ text }) => text === word);
      if (hints.length === 0) expect(own).toEqual(drops.length > 0 ? [] : [{ text: word }]);
      else if (drops.length === 0 && new Set(hints.map(({ by }) => by)).size === 1)
        expect(own).toEqual([{ text: word, hint: `tag${hints.at(-1).at}` }]);
      else expect(own.length).toBeLessThanOrEqual(1);

      const reviews = taken("practise").filter((each) => each.word === word);
      const inTurn = reviews.reduce(
        (card, { rows, at }) => devices[0].review(word, card, rows, timeOf(at)),
        undefined,
      );
      expect(content.practice.p?.cards.find(({ text }) => text === word)).toEqual(inTurn);
    }
    for (const { at } of taken("play")) expect(content.games).toHaveProperty(`tag${at}`);
    const [daily] = taken("daily");
    const day = daysOf(Object.values(content.games), "doedle", "en").get(DAY);
    expect(day && [day.game.id, day.game.events[0].at]).toEqual(
      daily && ["daily", timeOf(daily.at)],
    );
    const theme = taken("theme").at(-1);
    expect(content.settings.theme).toEqual(theme && { theme: theme.rows ? "dark" : "light" });
  };
  const numRuns = samples(100);
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 14, size: "max" }), holds), {
    seed: 25,
    numRuns,
  });
}, 300_000);

test("a word's two meanings are merged apart, and a corrected entry stays one", () => {
  const [bank, bench] = [
    { text: "banco", hint: "bank" },
    { id: "b", text: "banco", hint: "bench" },
  ];
  const of = (...entries) => ({ ...pack("p"), entries });
  const mended = { ...bank, id: "banco", text: "el banco" };
  const ours = of(mended, bench, { id: "1", text: "pan" });
  const theirs = of(
    { ...bank, hint: "a bank" },
    { ...bench, hint: "seat" },
    { id: "2", text: "pan" },
  );
  expect(mergePacks(ours, theirs, of(bank, bench)).entries).toEqual([
    mended,
    { ...bench, hint: "seat" },
    { id: "1", text: "pan" },
  ]);
});

test("a deleted pack leaves the server, and can be put back", async () => {
  const { sync, key } = await newPerson();
  const [laptop, phone] = devices;
  await laptop.use().packs.put(pack("p"));
  await sync(laptop, phone);
  await laptop.use().packs.remove("p");
  await sync(laptop, phone);
  expect(await phone.use().packs.all()).toEqual([]);
  expect(JSON.stringify(await store.read(key, 0))).not.toContain("otter");
  await laptop.use().packs.put(pack("p"));
  await sync(laptop, phone);
  expect(await phone.use().packs.all()).toEqual([pack("p")]);
});

test("a push whose answer was lost does not undo what was done since", async () => {
  const { server, sync } = await newPerson();
  const [laptop, phone] = devices;
  await laptop.use().packs.put(pack("p"));
  await sync(laptop, phone);
  await laptop.use().packs.remove("p");
  const push = (sent) => server.push(sent).then(() => ({ refused: "unreachable" }));
  expect(await laptop.exchange({ ...server, push }, false)).toEqual({ refused: "unreachable" });
  await laptop.packs.put(pack("p"));
  await sync(laptop, phone);
  expect(await phone.use().packs.all()).toEqual([pack("p")]);
});

test("a run goes on from device to device, and is kept twice only if both played it on", async () => {
  const { sync } = await newPerson();
  const [laptop, phone] = devices;
  const run = (guesses) => soloGame("CRANE", guesses, { open: true, countdownMs: null });
  laptop.use().savePlayed(run("SLATE"));
  await sync(laptop, phone);
  expect(await phone.use().accessTo("slot").entries()).toEqual([["doedle:en", "run"]]);
  phone.savePlayed(run("SLATE TIGER"));
  await sync(phone, laptop);
  expect(await laptop.use().allPlayed()).toEqual([run("SLATE TIGER")]);
  laptop.savePlayed(run("SLATE TIGER LEMON"));
  phone.use().savePlayed(run("SLATE TIGER MOUSE"));
  await sync(phone, laptop, phone);
  expect((await phone.use().allPlayed()).map(({ events }) => events.at(-1).guess).sort()).toEqual([
    "LEMON",
    "MOUSE",
  ]);
});

test("a server that has lost its latest commits, as by a restore, gets them again", async () => {
  const { sync, key } = await newPerson();
  const [laptop, phone] = devices;
  await laptop.use().packs.put(pack("p"));
  await sync(laptop);
  await store.wipe([key]);
  vi.setSystemTime(NOON + 1000);
  await phone.use().packs.put(pack("q"));
  await sync(phone, laptop, phone);
  expect(await phone.use().packs.all()).toEqual([pack("p"), pack("q")]);
});

test("a record that is damaged here is not deleted from the other devices", async () => {
  const { sync } = await newPerson();
  const [laptop, phone] = devices;
  await laptop.use().packs.put(pack("p"));
  await sync(laptop);
  await laptop.packs.put({ id: "p", entries: 7 });
  await sync(laptop, phone);
  expect(await phone.use().packs.all()).toEqual([pack("p")]);
});

test("with nothing new, nothing is sent or stored", async () => {
  const { server, sync } = await newPerson();
  await devices[0].use().packs.put(pack("p"));
  await sync(devices[0], devices[1]);
  const push = vi.fn();
  await devices[1].use().packs.put(pack("p"));
  expect(await devices[1].exchange({ ...server, push }, true)).toBeNull();
  expect(push).not.toHaveBeenCalled();
});

test("a deletion does not reach a pack of the same id that came another way", async () => {
  const { sync } = await newPerson();
  const [laptop, phone] = devices;
  await laptop.use().packs.put(pack("p"));
  await sync(laptop);
  await laptop.packs.remove("p");
  await phone.use().packs.put({ ...pack("p"), name: "Imported long ago" });
  await sync(laptop, phone, laptop);
  expect(await laptop.packs.all()).toMatchObject([{ name: "Imported long ago" }]);
});

test("what storage refuses comes again, however often that happens", async () => {
  const { server, sync } = await newPerson();
  const [laptop, phone] = devices;
  await sync(phone);
  await laptop.use().packs.put(pack("p"));
  await sync(laptop);
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("No room.", "QuotaExceededError");
  });
  for (const _ of [1, 2])
    expect(await phone.use().exchange(server, true)).toEqual({ refused: "not-saved" });
  full.mockRestore();
  await sync(phone);
  expect(await phone.packs.all()).toEqual([pack("p")]);
});

test("what has no room is not sent again until something is deleted, and holds up nothing smaller", async () => {
  const { server, sync } = await newPerson();
  const [laptop, phone] = devices;
  const large = { ...pack("large"), entries: Array(5000).fill({ text: "otter".repeat(20) }) };
  const isLarge = ({ items }) => items.some(({ key }) => key === "packs:large");
  const push = vi.fn((sent) => (isLarge(sent) ? { refused: "data-full" } : server.push(sent)));
  for (const each of [large, pack("p"), pack("q")]) {
    await laptop.use().packs.put(each);
    expect(await laptop.exchange({ ...server, push }, true)).toEqual({ refused: "data-full" });
  }
  expect(push.mock.calls.filter(([sent]) => isLarge(sent))).toHaveLength(1);
  await laptop.packs.remove("q");
  await sync(laptop, phone);
  expect((await phone.packs.all()).map(({ id }) => id)).toEqual(["large", "p"]);
});
