import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openRoom } from "../../../test/support/players.ts";
import { Sandbox } from "../../../test/support/processes.ts";
import { apiAt } from "../../protocol/client.ts";
import { isPassing } from "../../protocol/failure.ts";

const FILES = [
  "index.html",
  "wheel/index.html",
  "r/index.html",
  "assets/app-1a2b.js",
  "sw.js",
  "words/xx.txt",
];
const IMMUTABLE = "public, max-age=31536000, immutable";

// It gets a web folder of its own, which the test writes to.
const sandbox = new Sandbox({ asShipped: true });
let origin: string;
beforeAll(async () => {
  for (const name of FILES) {
    const path = join(sandbox.folder, "dist", "web", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, name);
    writeFileSync(`${path}.gz`, gzipSync(name));
    writeFileSync(`${path}.br`, brotliCompressSync(name));
  }
  ({ origin } = await sandbox.serve(["--data", sandbox.newFolder()]));
});
afterAll(() => sandbox.remove());

describe("files", () => {
  test.each([
    ["/", 200, "index.html", "no-cache"],
    ["/wheel?pack=1", 200, "wheel/index.html", "no-cache"],
    ["/r", 200, "r/index.html", "no-cache"],
    ["/r/BCDFG", 200, "index.html", "no-cache"],
    ["/r/BCDFG/screen", 200, "index.html", "no-cache"],
    ["/r/BCDFG/replay/2", 200, "index.html", "no-cache"],
    ["/a/BCDFGHJKMNP/screen", 200, "index.html", "no-cache"],
    ["/c/BCDFGHJK/pupils/3", 200, "index.html", "no-cache"],
    ["//", 200, "index.html", "no-cache"],
    ["//r//BCDFG", 200, "index.html", "no-cache"],
    ["/%", 404, "index.html", "no-store"],
    ["/sw.js", 200, "sw.js", "no-cache"],
    ["/assets/app-1a2b.js", 200, "assets/app-1a2b.js", IMMUTABLE],
    ["/words/xx.txt?v=1a2b", 200, "words/xx.txt", IMMUTABLE],
    ["/words/xx.txt", 200, "words/xx.txt", "no-cache"],
    ["/nowhere", 404, "index.html", "no-store"],
    ["/metrics", 404, "index.html", "no-store"],
    ["/assets/gone.js", 404, "Not found\n", "no-store"],
    ["/..%2fcli.js", 404, "Not found\n", "no-store"],
    ["/%E0%A4%A%00.js", 404, "Not found\n", "no-store"],
  ])("%s", async (path, ...expected) => {
    const response = await fetch(origin + path, {
      redirect: "manual",
      headers: { range: "bytes=5-2" },
    });
    expect([response.status, await response.text(), response.headers.get("cache-control")]).toEqual(
      expected,
    );
  });

  test.each(["br", "gzip"])("are sent as %s to those who accept it", async (encoding) => {
    const response = await fetch(`${origin}/wheel`, { headers: { "accept-encoding": encoding } });
    expect(response.headers.get("content-encoding")).toBe(encoding);
    expect(response.headers.get("content-type")).toContain("text/html");
    expect(await response.text()).toBe("wheel/index.html");
  });
});

test("the policy is strict, and nothing in it needs HTTPS", async () => {
  const { headers } = await fetch(origin);
  const policy = headers.get("content-security-policy");
  expect(policy).toContain("default-src 'self';");
  expect(policy).toContain(origin.replace("http", "ws"));
  expect(policy).not.toMatch(/unsafe|upgrade|\*/);
  expect(headers.has("strict-transport-security")).toBe(false);
});

describe("the API", () => {
  const headers = { authorization: `Bearer ${"1".repeat(32)}`, "content-type": "application/json" };
  const body = JSON.stringify({ name: "Ada", language: "en" });

  test.each([
    ["no token", 400, { headers: { ...headers, authorization: "" }, body }],
    ["a short token", 400, { headers: { ...headers, authorization: "Bearer 1" }, body }],
    ["broken JSON", 400, { headers, body: "{" }],
    ["a form", 400, { headers: { ...headers, "content-type": "text/plain" }, body }],
    ["an unknown language", 400, { headers, body: body.replace("en", "xx") }],
    ["a large body", 413, { headers, body: body + " ".repeat(5000) }],
    ["another origin", 403, { headers: { ...headers, origin: "http://other.test" }, body }],
  ])("refuses %s", async (_, status, request) => {
    const response = await fetch(`${origin}/api/rooms`, { method: "POST", ...request });
    expect([response.status, await response.json()]).toEqual([status, { refused: "bad-request" }]);
    expect(response.headers.has("access-control-allow-origin")).toBe(false);
  });

  test("says that a server on loopback is out of phones' reach", async () => {
    expect(await (await fetch(`${origin}/api/server`)).json()).toEqual({
      open: false,
      origins: [],
      keepDays: { rooms: 30, homework: 90 },
    });
  });

  test("answers an unknown route so that a page keeps its move and asks again", async () => {
    const answer = await apiAt(`${origin}/api/another-release`).homework.play("BCDFGH", {});
    expect(isPassing(answer)).toBe(true);
  });

  test("is the only way into a room", async () => {
    const { code } = await openRoom(origin, ["Ada"]);
    const request = { method: "POST", headers, body: JSON.stringify({ seat: 0, ticket: 99 }) };
    expect((await fetch(`${origin}/matchmake/joinById/${code}`, request)).status).toBe(404);
  });
});
