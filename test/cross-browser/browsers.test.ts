import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { currentWord } from "../support/browser/room.ts";
import { Duellist } from "../support/duels.ts";
import { join as joinRoom, newIdentity } from "../support/players.ts";
import { createRoom } from "../support/requests.ts";
import { startServer } from "../support/server.ts";
import { until } from "../support/until.ts";
import { BROWSER_NAMES, openBrowser } from "./drivers.ts";
import { tabOf, WALL } from "./tab.ts";

const FITS = { fits: true };
const id = (name) => `[data-testid=${name}]`;
const FREE_KEY = "[data-key]:not([aria-disabled])";

describe.each(BROWSER_NAMES)("%s, on plain HTTP", (name) => {
  let server = null;
  let browser = null;
  let tab = null;
  beforeAll(async () => {
    server = await startServer();
    browser = await openBrowser(name, new URL(server.url).port);
    tab = tabOf(browser.driver, server.plainUrl, name);
  });
  afterAll(async () => {
    await browser?.close();
    await server.stop();
  });

  const stored = (kind) =>
    tab.run(
      (kind) =>
        Object.keys(localStorage)
          .filter((key) => key.startsWith("doedle:3:game:"))
          .map((key) => JSON.parse(localStorage[key]))
          .find(({ game }) => game === kind),
      kind,
    );

  /** False if the game is over first. */
  async function spinForValue() {
    for (;;) {
      await tab.see(`${FREE_KEY}, button.hub:not([aria-disabled=true]), ${id("outcome")}`);
      if (await tab.count(id("outcome"))) return false;
      if (await tab.count(FREE_KEY)) return true;
      await tab.click("button.hub");
      await until(async () => !(await tab.count(".spinning")));
    }
  }

  async function enterRoom(game, settings) {
    const identity = newIdentity("Host");
    const { code } = await createRoom(server.url, identity, "en", game);
    const host = await joinRoom(server.url, code, identity);
    await host.must({ type: "configure", settings });
    await tab.open(`/r/${code}`);
    await tab.fill("form input", "Ada");
    await tab.press("Join");
    await tab.see(".roster");
    await tab.check(`${game}-lobby`);
    await host.must({ type: "start" });
    return { code, host };
  }

  test("Doedle is played alone, and survives a reload", async () => {
    await tab.open("/");
    await tab.see("a[href='/doedle']");
    expect(await tab.run(() => isSecureContext)).toBe(false);
    await tab.check("home");
    await tab.click("a[href='/doedle']");
    await tab.tap("AAHED");
    await tab.open("/doedle");
    await tab.see(`${id("row")} [data-mark]`);
    await tab.check("doedle", FITS);
    expect(await tab.read(".board .tile", "offsetWidth")).toBeGreaterThan(40);
    await tab.tap((await stored("doedle")).events[0].word);
    await tab.see(`${id("score")}[data-value="1"]`);
  });

  test("Wheel is played alone", async () => {
    await tab.open("/wheel");
    await tab.see(id("phrase"));
    const [letter] = (await stored("wheel")).events[0].text.toUpperCase().match(/[A-Z]/);
    // Five spins in a row may each cost a life, which also ends the game with the letter shown.
    if (await spinForValue()) await tab.click(`[data-key="${letter}"]`);
    await tab.see(`[data-letter="${letter}"]`);
    await tab.check("wheel", FITS);
  });

  test("a match of Doedle is joined and won", async () => {
    const { code } = await enterRoom("doedle", { words: 1 });
    await tab.see(FREE_KEY);
    await tab.check("match", FITS);
    await tab.tap(currentWord(server, code));
    await tab.see(id("ranking"));
    expect(await tab.read(`${id("ranking")} tbody tr`)).toContain("Ada");
    await tab.check("results");
  });

  test("a match of Wheel is joined and played", async () => {
    await enterRoom("wheel", { format: "all" });
    if (await spinForValue()) await tab.click('[data-key="E"]');
    await tab.see(`[data-key="E"][data-mark], ${id("outcome")}`);
    await tab.check("wheel-match", FITS);
  });

  test("a rated match is found and won, and the ladder has it", async () => {
    const rival = new Duellist(server.url, "Ben");
    await tab.open("/ladder");
    await tab.fill("form input", "Ada");
    await tab.press("Find a match");
    await rival.find();
    await rival.enter();
    await tab.tap("AAHED");
    await tab.see(`${id("row")} [data-mark]`);
    await rival.guess();
    await rival.giveUp();
    await tab.see(id("rating"));
    rival.close();
    await tab.check("duel-result");
    await tab.press("Back");
    expect(await tab.read(id("rivals"))).toContain("Ben");
    await tab.check("ladder");
  });

  test("the big screen has a QR code that can be scanned, and shows a match", async () => {
    const identity = newIdentity("Host");
    const { code } = await createRoom(server.url, identity, "en");
    const host = await joinRoom(server.url, code, identity);
    await host.must({ type: "add-bot", level: "easy" });
    await tab.open(`/r/${code}/screen`, WALL);
    expect(await tab.scan()).toBe(`${server.plainUrl}/r/${code}`);
    await tab.check("screen-lobby", FITS);
    await host.must({ type: "start" });
    expect(await tab.read(id("standings"))).toContain("Host");
    await tab.check("screen-match", FITS);
  });

  test("a page that was left with a change to send keeps no later one from saving", async () => {
    for (const words of ["otter\nheron", "apple\nplum", "river\nlake"]) {
      await tab.open("/");
      await tab.open("/packs");
      await tab.fill("textarea", words);
      await tab.press("Preview");
      await tab.press("Save pack");
      await tab.see("article");
    }
    expect(await tab.count("article")).toBe(3);
  });

  test("a pack is imported from a file, set as homework, done and reported", async () => {
    const file = join(server.data, "Comida.csv");
    writeFileSync(file, "Español,English\nla piña,pineapple\n");
    await tab.open("/packs");
    await tab.see("input[type=file]");
    await browser.driver.findElement({ css: "input[type=file]" }).sendKeys(file);
    // WebKit runs as a private window here, which has to keep the file like any other.
    await tab.see(".pack-summary");
    await browser.driver.navigate().refresh();
    await tab.press("Save pack");
    await tab.see("article");
    await tab.check("packs");
    await tab.click("article a[href^='/h']");
    await tab.press("Create homework");
    await tab.see(id("homework-link"));
    const address = await tab.run(
      (one) => document.querySelector(one).dataset.value,
      id("homework-link"),
    );
    expect(await tab.scan()).toBe(address);
    await tab.check("assigned");

    const { pathname } = new URL(address);
    await tab.open(pathname);
    await tab.fill("form input", "Ben");
    await tab.press("Start");
    await tab.see(id("study"));
    await tab.check("study");
    await tab.press("Start the test");
    expect(await tab.read(id("clue"))).toContain("pineapple");
    await tab.check("spell", FITS);
    await tab.fill(".spell input", "la pina");
    await tab.press("Check");
    expect(await tab.read(id("verdict"))).toContain("accent");
    await tab.check("spell-miss", FITS);
    // Each step after the first finds the focus and the caret where the last one left them.
    await tab.fill(".spell input", "la pi");
    await tab.press("ñ");
    await browser.driver.switchTo().activeElement().sendKeys("a");
    expect(await tab.read(".spell input", "value")).toBe("la piña");
    await browser.driver.switchTo().activeElement().sendKeys(Key.ENTER);
    await tab.see(id("clue"));
    await browser.driver.switchTo().activeElement().sendKeys("la piña", Key.ENTER);
    expect(await tab.read(id("outcome"))).toContain("0 of 1");
    await tab.open(`${pathname}/report`);
    await tab.see(`${id("report-word")}[data-value="1"]`);
    await tab.check("report");
  });
});
