import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { storedWords } from "../../test/support/history.ts";
import { join, newIdentity, openRoom, startMatch } from "../../test/support/players.ts";
import { type Running, Sandbox } from "../../test/support/processes.ts";
import { fetchReplay, uploadPack } from "../../test/support/requests.ts";
import { openTestStore } from "../../test/support/stored.ts";
import { until } from "../../test/support/until.ts";
import { apiAt } from "../protocol/client.ts";
import { hashToken } from "./secrets.ts";

const sandbox = new Sandbox();
const data = sandbox.newFolder();
let server: Running;
beforeAll(async () => {
  server = await sandbox.serve(["--data", data]);
});
afterAll(() => sandbox.remove());

/** A proxy that keeps every byte that the server sends through it, by HTTP or by socket. */
async function record() {
  const streams: Buffer[][] = [];
  const proxy = createServer((client) => {
    const chunks: Buffer[] = [];
    streams.push(chunks);
    const upstream = connect(server.port, "127.0.0.1").on("data", (chunk) => chunks.push(chunk));
    client
      .on("error", () => {})
      .pipe(upstream.on("error", () => {}))
      .pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return {
    origin: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    text: () => Buffer.concat(streams.flat()).toString("latin1"),
  };
}

test.each(["turns", "all"])(
  "Wheel in format %s sends no hidden letter, and no rival's",
  async (format) => {
    const { code, players } = await openRoom(server.origin, ["Ada"]);
    const [ada] = players;
    const [toRival, toScreen] = [await record(), await record()];
    const rival = await join(toRival.origin, code, newIdentity("Ben"));
    const screen = await join(toScreen.origin, code, null);
    await ada.must({ type: "configure", game: "wheel", settings: { format } });
    // On the wire, a letter with an umlaut stands out from everything else.
    const pack = { name: "", language: "de", entries: [{ text: "ÄÖÜ ÄÖÜ" }] } as const;
    await uploadPack(server.origin, code, ada.token, pack);
    await ada.must({ type: "start" });
    const move = (fields: object) => ada.move({ ...fields, step: ada.room.match?.play.turn?.step });
    await until(
      async () => !(await setTimeout(100).then(() => move({ type: "solve", text: "ÜÜ" }))),
    );
    for (const { connection } of [rival, screen]) connection.refresh();
    await fetchReplay(toRival.origin, code, 1, rival.token);
    await ada.must({ type: "pause" });
    await until(() => rival.room.paused && screen.room.paused);
    const sent = () =>
      [toRival, toScreen].map(({ text }) => Buffer.from(text(), "latin1").toString());
    expect(sent().join()).not.toMatch(/[ÄÖÜ]/);
    await ada.must({ type: "end-match" });
    await until(() => sent().every((text) => text.includes("ÄÖÜ")));
  },
);

const PACK = ["TULIP", "DAISY", "PANSY", "LILAC"].map((text, index) => ({
  text,
  hint: `Clue number ${index}`,
}));

test.each([
  { format: "classic", entries: [] },
  { format: "classic", entries: PACK },
  { format: "sprint", entries: PACK },
] as const)(
  "$format with $entries.length pack words tells others nothing secret",
  async ({ format, entries }) => {
    const store = await openTestStore({ data });
    const { code, players } = await openRoom(server.origin, ["Ada", "Ben"], {
      format,
      words: 1,
      showHints: false,
    });
    const [ada, ben] = players;
    const [toRival, toIdler, toScreen] = [await record(), await record(), await record()];
    const rival = await join(toRival.origin, code, newIdentity("Cy"));
    const idler = await join(toIdler.origin, code, newIdentity("Dee"));
    const screen = await join(toScreen.origin, code, null);
    if (entries.length > 0) {
      const pack = { name: "Flowers", language: "en", entries } as const;
      expect(await uploadPack(server.origin, code, ada.token, pack)).toEqual({ ok: true });
    }

    await startMatch([ada, ben, rival]);
    const [word] = await storedWords(store, code);
    const replies = [
      await rival.guess("XYLYL"),
      await ada.guess("AAHED"),
      await ben.guess("ZOEAE"),
    ];
    replies.push(await ada.guess(word), await ben.guess(word));
    await ada.must({ type: "end-word" });
    await until(() => ben.stage === "sudden-death" && ben.canGuess);
    for (const { connection } of [rival, idler, screen]) connection.refresh();
    await apiAt(toScreen.origin).rooms.info(code);
    await fetchReplay(toScreen.origin, code, 1);
    const words = await storedWords(store, code);
    replies.push(await ben.guess("OORIE"), await ben.guess(words[1]));
    await until(() => [rival, idler, screen].every(({ stage }) => stage === "over"));
    expect(new Set(replies)).toEqual(new Set([null]));

    // Those who made no guess were sent no marks at all.
    for (const { text } of [toIdler, toScreen])
      expect(text()).not.toMatch(/correct|present|absent|XYLYL/);
    expect(toRival.text()).toContain("XYLYL");
    expect(toRival.text().match(/marks/g)?.length).toBe(toRival.text().match(/XYLYL/g)?.length);

    expect(await fetchReplay(toRival.origin, code, 1, rival.token)).toHaveProperty("ranking");
    expect(await fetchReplay(toScreen.origin, code, 1)).toHaveProperty("ranking");
    const tokens = [ada, ben, rival, idler].flatMap(({ token }) => [token, hashToken(token)]);
    const secrets = [
      ...words,
      "AAHED",
      "ZOEAE",
      "OORIE",
      ...tokens,
      ...entries.flatMap(Object.values),
    ];
    for (const { text } of [toRival, toIdler, toScreen]) {
      expect(text()).toContain("sudden-death");
      expect(secrets.filter((secret) => text().includes(secret))).toEqual([]);
    }
  },
);
