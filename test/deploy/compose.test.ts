// The compose file's two services as plain processes: the Dockerfile's result behind the real Caddy.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { request as send } from "node:https";
import { join, resolve } from "node:path";
import { chromium, expect as expectPage } from "@playwright/test";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../scripts/chromium.js";
import { findProgram } from "../../scripts/programs.js";
import { PER_ADDRESS } from "../../src/server/limits.ts";
import { button } from "../support/browser/controls.ts";
import { untilInstalled } from "../support/browser/installed.ts";
import {
  createRoom,
  currentWord,
  guessInMatch,
  joinRoom,
  untilOpen,
} from "../support/browser/room.ts";
import { guess, secretWord } from "../support/browser/solo.ts";
import { type Running, Sandbox } from "../support/processes.ts";
import { Caddy } from "../support/services.ts";
import { newToken } from "../support/tokens.ts";
import { until } from "../support/until.ts";
import { buildImage } from "./image.ts";

const sandbox = new Sandbox();
const caddy = new Caddy();
let image: ReturnType<typeof buildImage>;
let server: Running;
let origin: string;

function checkCompose(dotEnv: string) {
  const file = join(sandbox.folder, "env");
  writeFileSync(file, dotEnv);
  const args = ["--env-file", file, "config", "--format", "json"];
  return spawnSync(findProgram("docker-compose"), args, { encoding: "utf8" });
}

const setOnly = (variables: object) =>
  Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== null));

async function request(path: string, headers = {}, body?: object) {
  const options = {
    host: "127.0.0.1",
    port: caddy.port,
    servername: "doedle.test",
    ca: readFileSync(caddy.authority),
    path,
  };
  return new Promise<IncomingMessage>((done, fail) => {
    const all = {
      host: `doedle.test:${caddy.port}`,
      "content-type": "application/json",
      ...headers,
    };
    send({ ...options, method: body ? "POST" : "GET", headers: all }, (response) =>
      done(response.resume()),
    )
      .on("error", fail)
      .end(body && JSON.stringify(body));
  });
}

beforeAll(async () => {
  image = buildImage(sandbox.newFolder());
  const { services } = JSON.parse(
    checkCompose("DOEDLE_DOMAIN=doedle.test\nDOEDLE_METRICS=true").stdout,
  );
  const [program, ...args] = image.entrypoint;
  // No container stands around it here, so it must stay on loopback.
  const env = {
    ...image.env,
    ...setOnly(services.doedle.environment),
    DOEDLE_HOST: "127.0.0.1",
    DOEDLE_PORT: "0",
  };
  server = await sandbox.start(program, args, env, image.cwd);
  await caddy.start({ ...services.caddy.environment, DOEDLE_PORT: String(server.port) });
  origin = `https://doedle.test:${caddy.port}`;
  await until(async () => (await request("/healthz").catch(() => null))?.statusCode === 200);
});
afterAll(() => Promise.all([sandbox.remove(), caddy.remove()]));

test("the compose file asks for its domain, keeps the data, and opens the server to the proxy alone", () => {
  expect(checkCompose("").stderr).toContain("put DOEDLE_DOMAIN=");
  const { stdout, stderr } = checkCompose(
    "DOEDLE_DOMAIN=a.example\nDOEDLE_CREATOR_KEY='open sesame'",
  );
  expect(stderr).toBe("");
  const { doedle, caddy } = JSON.parse(stdout).services;
  expect(setOnly(doedle.environment)).toEqual({
    DOEDLE_TRUST_PROXY: "true",
    DOEDLE_CREATOR_KEY: "open sesame",
  });
  expect(doedle.ports).toMatchObject([{ host_ip: "127.0.0.1", published: "3000", target: 3000 }]);
  expect(doedle.volumes).toMatchObject([{ type: "volume", target: image.volume }]);
  expect(caddy.volumes[0].source).toBe(resolve("deploy/Caddyfile"));
  const help = sandbox.run(["serve", "--help"]).stdout;
  for (const name of Object.keys(doedle.environment)) expect(help).toContain(name);
});

test("the proxy hides the metrics, and a visitor cannot choose their address", async () => {
  expect((await fetch(`${server.origin}/metrics`)).status).toBe(200);
  for (const path of [
    "/metrics",
    "/METRICS",
    "/metrics/",
    "//metrics",
    "/%6detrics",
    "/a/../metrics",
  ])
    expect((await request(path)).statusCode, path).toBe(404);
  expect((await request("/")).headers["strict-transport-security"]).toContain("max-age");
  const league = { title: "Ours", name: "Ada", language: "en", puzzles: ["doedle"] };
  const statuses = [];
  for (let at = 0; at <= PER_ADDRESS.newLeagues.points; at++) {
    const headers = { authorization: `Bearer ${newToken()}`, "x-forwarded-for": `192.0.2.${at}` };
    statuses.push((await request("/api/leagues", headers, league)).statusCode);
  }
  expect(statuses.slice(-2)).toEqual([200, 429]);
});

test("over HTTPS two browsers play a match, the operator sees it, and one then plays offline", async () => {
  // `request` has checked the certificate against Caddy's authority, which the browser does not know.
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, "--ignore-certificate-errors"],
  });
  onTestFinished(() => browser.close());
  const newPage = () => browser.newPage({ locale: "en", reducedMotion: "reduce" });
  const [ada, stored] = [await newPage(), { data: join(image.root, image.volume) }];
  const sockets = [];
  ada.on("websocket", (socket) => sockets.push(new URL(socket.url()).protocol));
  const code = await createRoom(ada, "Ada", origin);
  const ben = await joinRoom(await newPage(), code, "Ben", origin);
  await ada.locator(".all-settings").evaluate((details) => details.setAttribute("open", ""));
  await ada.getByLabel("Number of words", { exact: true }).selectOption({ label: "1" });
  await button(ada, "Start").click();
  for (const page of [ada, ben]) await untilOpen(page, "Word 1 of 1");
  await guessInMatch(ben, currentWord(stored, code));
  await expectPage(ben.getByTestId("outcome")).toHaveText("You won!", { timeout: 15_000 });
  expect(sockets).toEqual(["wss:"]);
  expect(await ada.context().cookies()).toMatchObject([
    { name: "doedle", secure: true, httpOnly: true },
  ]);

  const doedle = join(image.root, "usr/local/bin/doedle");
  const shown = spawnSync(doedle, ["admin", "show", code, "--json"], {
    cwd: image.cwd,
    env: image.env,
    encoding: "utf8",
  });
  expect(JSON.parse(shown.stdout)).toMatchObject({ names: ["Ada", "Ben"], matches: 1 });

  await ada.goto(`${origin}/doedle`);
  await untilInstalled(ada);
  await caddy.stop("SIGKILL");
  await ada.context().setOffline(true);
  await ada.reload();
  await guess(ada, await secretWord(ada));
  await expectPage(ada.getByTestId("score")).toHaveAttribute("data-value", "1");
});
