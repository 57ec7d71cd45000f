import { expect, test } from "vitest";
import {
  filesHolding,
  openDatabase,
  openTestStore,
  temporaryFolder,
} from "../../../test/support/stored.ts";
import { seededRandom } from "../../core/base/random.ts";

const STREAMS = Array.from({ length: 40 }, (_, at) => `a:${at}`);

test("no copy of a deleted stream stays in the files, and the others stay whole", async () => {
  const [data, random] = [temporaryFolder(), seededRandom("scrub")];
  const store = await openTestStore({ data });
  // Rows of many streams and lengths share each page, so that a deletion moves its neighbours.
  for (let sequence = 0; sequence < 300; sequence++) {
    const mixed = STREAMS.toSorted(() => random() - 0.5);
    const eventsOf = (stream) => [{ name: `<${stream}>`, more: "y".repeat(300 * random()) }];
    await Promise.all(mixed.map((stream) => store.append(stream, sequence, eventsOf(stream))));
  }
  const kept = await store.read(STREAMS[0], 0);
  for (const stream of STREAMS.slice(1)) {
    await store.wipe([stream]);
    await store.scrub();
    expect(filesHolding(data, `<${stream}>`)).toEqual([]);
  }
  expect(await store.read(STREAMS[0], 0)).toEqual(kept);
  expect(openDatabase(data).prepare("pragma integrity_check").raw().all()).toEqual([["ok"]]);
});

test("while a backup reads, the log cannot be emptied, and it is emptied afterwards", async () => {
  const data = temporaryFolder();
  const store = await openTestStore({ data });
  await store.append("a:0", 0, [{ name: "Adalovelace" }]);
  const reader = openDatabase(data);
  reader.exec("begin; select count(*) from commits");
  await store.wipe(["a:0"]);
  await store.scrub();
  reader.exec("commit");
  await store.scrub();
  expect(filesHolding(data, "Adalovelace")).toEqual([]);
});
