import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import Database from "libsql";
import { newToken } from "../tokens.ts";
import { until } from "../until.ts";
import { button } from "./controls.ts";
import { guess } from "./solo.ts";

export async function createRoom(page, name, origin = "") {
  await page.goto(`${origin}/r`);
  return createRoomHere(page, name);
}

/** From an entrance that a link has opened, with its game or pack. */
export async function createRoomHere(page, name) {
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Create room").click();
  return page.getByTestId("room-code").textContent();
}

export async function joinRoom(page, code, name, origin = "") {
  await page.goto(`${origin}/r/${code}`);
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.getByRole("button", { name: "Join" }).click();
  await expect(page.getByRole("heading", { name: `Room ${code}` })).toBeAttached();
  await expect(page.getByText("Connecting…")).toHaveCount(0);
  return page;
}

/** On a device of its own, which is not the host's. */
export async function openBigScreen(newBrowser, code, origin = "") {
  const screen = await newBrowser({ viewport: { width: 1280, height: 800 } });
  await screen.goto(`${origin}/r/${code}/screen`);
  await expect(screen.getByTestId("room-code")).toHaveText(code);
  return screen;
}

export async function showAllSettings(host) {
  await host.locator(".all-settings").evaluate((details) => details.setAttribute("open", ""));
}

/** Picks from one of the host's menus, and waits until the server has stored the change. */
export async function choose(host, server, code, label, option) {
  const changes = () => roomEvents(server, code).filter(({ type }) => type === "configured").length;
  const before = changes();
  await showAllSettings(host);
  await host.getByLabel(label, { exact: true }).selectOption({ label: option });
  await expect.poll(changes).toBeGreaterThan(before);
}

export async function hostCommand(host, name) {
  await host.getByRole("button", { name: "Host controls" }).click();
  await host.getByRole("dialog").getByRole("button", { name }).click();
  await expect(host.getByRole("dialog")).toHaveCount(0);
}

/** Wherever the host's buttons are showing. */
export async function endMatch(host) {
  await host.getByRole("button", { name: "End the match" }).click();
  await host.getByRole("button", { name: "End it now" }).click();
}

/** No client is told the words, so the tests read them from the server's database. */
export function roomEvents(server, code) {
  const file = readdirSync(server.data).find((name) => /\.(db|sqlite)$/.test(name));
  const database = new Database(join(server.data, file));
  try {
    database.exec("pragma busy_timeout = 5000");
    const rows = database.prepare("select events from commits where room = ? order by sequence");
    return rows.all(code).flatMap(({ events }) => JSON.parse(events));
  } finally {
    database.close();
  }
}

export function currentWord(server, code) {
  return roomEvents(server, code).findLast(({ event }) => event?.type === "word-drawn").event.word;
}

/** Waits for the count-in of the word with this heading to end. */
export async function untilOpen(page, heading) {
  await expect(page.getByRole("heading", { name: heading })).toBeVisible();
  await expect(page.locator('[data-key="A"]:not([aria-disabled])')).toBeVisible();
}

/** Makes a guess and waits until the server has marked it. */
export async function guessInMatch(page, word) {
  const log = page.getByRole("log");
  await log.evaluate(({ children }) => {
    for (const line of children) line.dataset.heard = "";
  });
  await guess(page, word);
  await log.locator(":not([data-heard])", { hasText: word }).first().waitFor();
}

/** Players without a browser, on the real client. They fill a room and can guess in it. */
export async function crowd(server, code, names) {
  const { takeSeat } = await import("../seat.ts");
  const enter = async (name) => {
    const client = await takeSeat(server.url, code, { name, token: newToken() }, 60_000);
    return {
      close: client.connection.close,
      client,
      leave: () => client.send({ type: "leave" }),
      /** A page may have its board before this player has. */
      guess: (word) => until(() => client.canGuess).then(() => client.guess(word)),
    };
  };
  const players = [];
  // A few come in order, so that their seats are known. A hall's come fifty at a time.
  const together = names.length > 100 ? 50 : 1;
  for (let at = 0; at < names.length; at += together) {
    players.push(...(await Promise.all(names.slice(at, at + together).map(enter))));
  }
  return players;
}
