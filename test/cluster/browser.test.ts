import { chromium, expect as expectPage } from "@playwright/test";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../scripts/chromium.js";
import { storedRoom } from "../support/history.ts";
import { ENDLESS } from "../support/ledger.ts";
import { openRoom, startMatch } from "../support/players.ts";
import { openTestStore } from "../support/stored.ts";
import { until } from "../support/until.ts";
import { wrongWord } from "../support/wrong-words.ts";
import { Cluster } from "./cluster.ts";

const cluster = new Cluster();
beforeAll(() => cluster.start());
afterAll(() => cluster.remove());

test("a browser follows its room from a killed process to another", async () => {
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  const { code, players } = await openRoom(cluster.origin, ["Ada"], ENDLESS);
  const [ada] = players;
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${cluster.origin}/r/${code}`);
  await page.getByRole("textbox", { name: "Name" }).fill("Ben");
  await page.getByRole("button", { name: "Join" }).click();
  await until(() => ada.standings[1]?.presence === "online");
  await startMatch(players);

  const marked = page.getByTestId("board").locator("[data-mark]");
  const guess = async (word: string) => {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  };
  await expectPage(page.locator('[data-key="Z"]')).not.toHaveAttribute("aria-disabled", "true");
  await guess(wrongWord(0).toLowerCase());
  await expectPage(marked).toHaveCount(5);

  const victim = (await cluster.nodeOf(code)) ?? expect.unreachable();
  await cluster.nodes[victim].stop("SIGKILL");
  await guess(wrongWord(1).toLowerCase());
  await expectPage(marked).toHaveCount(10, { timeout: 10_000 });

  const { match } = await storedRoom(await openTestStore({ database: cluster.database }), code);
  expect(match?.players[1].boards[0].rows.map(({ guess }) => guess)).toEqual([0, 1].map(wrongWord));
});
