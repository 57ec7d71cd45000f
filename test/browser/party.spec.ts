import { readFileSync } from "node:fs";
import { checkScreen, WALL } from "../support/browser/check-screen.ts";
import { button, downloadCsv } from "../support/browser/controls.ts";
import { foodList, makePack } from "../support/browser/packs.ts";
import { addDevice } from "../support/browser/person.ts";
import {
  choose,
  createRoom,
  createRoomHere,
  crowd,
  currentWord,
  endMatch,
  guessInMatch,
  joinRoom,
  untilOpen,
} from "../support/browser/room.ts";
import { MISSES, secretWord, storedGame, useSettings } from "../support/browser/solo.ts";
import { expect, JOURNEY, REAL_PACE, test } from "../support/browser/test.ts";
import { watchFor } from "../support/browser/watch.ts";

const pickPreset = (page, name) =>
  page
    .getByRole("radiogroup", { name: "Preset" })
    .getByRole("radio", { name, exact: true })
    .click();

/** In the host's own browser. It counts the notes that it plays. */
async function openScreen(host, code, origin = "") {
  const screen = await host.context().newPage();
  await screen.setViewportSize({ width: 1280, height: 800 });
  await screen.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.notes++;
      start.apply(this, when);
    };
  });
  await screen.goto(`${origin}/r/${code}/screen`);
  return screen;
}

async function csvOf(page) {
  return (await downloadCsv(page)).split("\r\n");
}

test("a party in two teams, run from the big screen on plain HTTP", async ({ page, server }) => {
  test.slow();
  await server.impose(REAL_PACE);
  const code = await createRoom(page, "Ada", server.plainUrl);
  const family = await crowd(server, code, [
    "Ben",
    "Cleo",
    "Dan",
    "Gran",
    "Maximiliane Wolkenstein",
  ]);
  await pickPreset(page, "Party");
  await page.getByLabel("Teams").selectOption("2 teams");
  await page.getByRole("button", { name: /Ada/ }).click();
  await page.getByLabel("Give help").click();
  await checkScreen(page, "member-teams", { sizes: ["phone"] });
  await page.keyboard.press("Escape");
  await checkScreen(page, "lobby-party", { sizes: ["phone", "laptop"] });
  await choose(page, server, code, "Number of words", "2");

  const screen = await openScreen(page, code, server.plainUrl);
  await screen.getByRole("heading", { name: /6 players/ }).click();
  await expect.poll(() => screen.evaluate("notes")).toBeGreaterThan(3);
  await expect.poll(() => screen.locator("video").evaluate(({ paused }) => paused)).toBe(false);
  await button(screen, "Mute").click();
  await expect(button(screen, "Sound on")).toBeVisible();
  const notes = await screen.evaluate("notes");
  await button(screen, "Start").click();

  await untilOpen(page, "Word 1 of 2");
  const word = currentWord(server, code);
  await expect(page.getByTestId("clue")).toHaveText(`Starts with ${word[0]}`);
  for (const [index, player] of family.entries())
    for (const miss of MISSES.slice(0, index + 1)) await player.guess(miss);
  const news = await watchFor(screen, "[role=status]");
  await family[0].guess(word);
  expect(await news()).toMatch(/Team (Red|Blue). takes the lead/);
  await expect(screen.getByTestId("standings").locator("[data-mark]")).toHaveCount(16 * 5);
  expect(await screen.content()).not.toContain(word);
  await checkScreen(screen, "screen-party", WALL);
  await checkScreen(page, "match-party", { fits: true });

  await button(page, "Skip").click();
  await expect(page.getByTestId("outcome")).toHaveText("Skipped.");
  const answer = await watchFor(screen, "[data-testid=answer]");
  await button(screen, "End this word").dblclick({ delay: 120 });
  expect(await answer()).toBe(word);
  await untilOpen(page, "Word 2 of 2");
  await button(screen, "Pause").dblclick({ delay: 120 });
  await expect(page.locator(".message")).toContainText("Paused");
  await button(screen, "Resume").click();
  await endMatch(screen);

  await expect(page.getByTestId("outcome")).toHaveText(/^Your team (won!|came 2nd)$/);
  await expect(screen.getByTestId("ranking").locator("tbody tr")).toHaveCount(2);
  expect(await screen.evaluate("notes")).toBe(notes);
  await checkScreen(screen, "screen-team-podium", WALL);
  await checkScreen(page, "results-teams", { sizes: ["phone"] });
  const [header, first] = await csvOf(page);
  expect(header).toContain('"Team","Team’s score","Place","Player","Points"');
  expect(first).toMatch(/^1,"Team \w+",3,1,"Ben",9,/);
  for (const player of family) player.close();
});

test(
  "a class: the clue and the answer on the wall, the host's Next, and real names in the CSV",
  JOURNEY,
  async ({ page, newBrowser, server }) => {
    test.slow();
    await page.goto("/packs");
    await page
      .getByLabel("Or paste your words")
      .fill("pangolin - wears scales\nflamingo - stands on one leg");
    await button(page, "Preview").click();
    await page.getByLabel("Name of the pack").fill("Animals");
    await button(page, "Save pack").click();
    await page.locator('a[href^="/r?pack"]').click();
    const code = await createRoomHere(page, "Teacher");
    await expect(page.getByLabel("Play in the match")).not.toBeChecked();
    await page.getByLabel("Hand out nicknames").click();
    const pupils = await crowd(
      server,
      code,
      Array.from({ length: 27 }, (_, index) => `Pupil ${index}`),
    );
    const phone = await joinRoom(await newBrowser(), code, "Zoe");
    const screen = await openScreen(page, code);
    await button(screen, "Start").click();

    await untilOpen(phone, "Word 1 of 2");
    const word = currentWord(server, code);
    await expect(screen.getByTestId("clue")).toHaveText(/scales|leg/);
    await Promise.all(pupils.slice(0, 20).map((pupil) => pupil.guess(word)));
    const rivals = phone.getByTestId("standings").getByRole("listitem");
    await expect(rivals.first().getByRole("img", { name: "1 word" })).toBeInViewport();
    await checkScreen(phone, "class-phone", { fits: true, sizes: ["phone", "sideways"] });
    await checkScreen(screen, "screen-class", WALL);
    await button(page, "End this word").click();
    await expect(screen.getByTestId("answer")).toHaveText(word);
    await expect(screen.getByText("+17")).toBeVisible();
    await expect(phone.getByText("The host says when to go on.")).toBeVisible();
    await checkScreen(screen, "screen-answer", WALL);
    await checkScreen(phone, "class-held", { fits: true, sizes: ["phone"] });
    await expect(button(screen, "Next")).toBeFocused();
    await button(screen, "Next").dblclick({ delay: 300 });
    await untilOpen(phone, "Word 2 of 2");
    await expect(screen.getByRole("dialog")).toHaveCount(0);
    await guessInMatch(phone, currentWord(server, code));
    await button(page, "End this word").click();
    await button(page, "Next").click();
    await button(page, "Back to the lobby").click();
    const history = await page.getByRole("link", { name: "Match 1" }).getAttribute("href");
    await page.goto(history);
    await expect(page.getByTestId("ranking").locator("tbody tr")).toHaveCount(28);
    expect(
      (await csvOf(page)).filter((line) => /"(Pupil \d+|Zoe)","\w+ \w+"/.test(line)),
    ).toHaveLength(28);
    await phone.goto(history);
    expect((await csvOf(phone)).join()).not.toContain("Pupil");
    for (const pupil of pupils) pupil.close();
  },
);

test("a kick is asked about and undone, a device is shared, and the role moves to another device", async ({
  page,
  newBrowser,
  server,
}) => {
  const code = await createRoom(page, "Ada");
  const ben = await joinRoom(await newBrowser(), code, "Ben");
  await page.getByRole("button", { name: "Ben" }).click();
  await button(page, "Remove from the room").click();
  await button(page, "Yes, remove").click();
  await expect(ben.getByText("The host has removed you")).toBeVisible();
  await button(page, "Let back in: Ben").click();
  await expect(page.getByText("Who is here (2)")).toBeVisible();
  await button(ben, "Try again").click();

  await button(ben, "Settings").click();
  await button(ben, "Leave the room").click();
  await expect(ben).toHaveURL("/");
  await ben.goto(`/r/${code}`);
  await expect(ben.getByRole("button", { name: /^Go on as .Ben/ })).toBeVisible();
  await checkScreen(ben, "shared-device", { sizes: ["phone"] });
  await joinRoom(ben, code, "Cleo");
  await expect(page.locator(".roster .name")).toHaveText(["Ada", "Cleo"]);

  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  const [tile, qr] = await Promise.all(
    [".code-tiles span:last-child", ".qr"].map((part) => page.locator(part).boundingBox()),
  );
  expect(tile.x + tile.width).toBeLessThanOrEqual(qr.x);

  const opening = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Host from another device" }).click();
  const laptop = await addDevice(await opening, await newBrowser());
  await laptop.goto("/");
  await laptop.getByRole("link", { name: code }).click();
  await button(laptop, /^Go on as .Ada/).click();
  await button(laptop, "Start").click();
  await expect(laptop).toHaveURL(`${server.url}/r/${code}`);
  await button(laptop, "Host controls").click();
  await endMatch(laptop);
  await expect(ben.getByTestId("outcome")).toHaveText("No winner");
  const screen = await openScreen(laptop, code);
  await screen.emulateMedia({ reducedMotion: "no-preference" });
  // With no winner to give away, the ranking does not wait.
  await expect(screen.locator(".card", { has: screen.getByTestId("ranking") })).toHaveCSS(
    "animation-delay",
    "0s",
  );
  await checkScreen(screen, "screen-no-winner", WALL);
  await ben.goto(`/r/${code}/replay/1`);
  await ben.getByRole("slider").press("End");
  await expect(ben.getByTestId("replay-lead")).toHaveText("No winner");
});

test("alone, words can be easy and can be skipped", async ({ page }) => {
  await useSettings(page, { easy: true, skip: true });
  await page.goto("/doedle");
  const easy = readFileSync("content/en/easy.txt", "utf8").split("\n");
  for (let word = 0; word < 5; word++) {
    expect(easy).toContain(await secretWord(page));
    await button(page, "Skip").click();
  }
  await expect(page.getByTestId("outcome")).toHaveText("Skipped.");
  expect(
    (await storedGame(page, "doedle")).events.filter(({ type }) => type === "skipped"),
  ).toHaveLength(5);
});

test("sudden death and a class in teams fit the wall, and Wheel fits a phone held sideways", async ({
  page,
  server,
}) => {
  test.slow();
  const code = await createRoom(page, "Ada");
  const pupils = await crowd(
    server,
    code,
    Array.from({ length: 27 }, (_, index) => `Pupil ${index}`),
  );
  const advice = page.getByRole("status").filter({ hasText: "With so many players" });
  await expect(advice).toBeVisible();
  await checkScreen(page, "lobby-crowd", { sizes: ["phone", "laptop"] });
  await server.impose(REAL_PACE);
  await choose(page, server, code, "Number of words", "1");
  const screen = await openScreen(page, code);
  await button(screen, "Start").click();
  await untilOpen(page, "Word 1 of 1");
  await Promise.all(pupils.map((pupil) => pupil.guess(MISSES[0])));
  await button(screen, "End this word").click();
  await expect(screen.getByText("Tie for 1st")).toBeVisible();
  await checkScreen(screen, "screen-ties", WALL);
  await endMatch(screen);

  await button(page, "Back to the lobby").click();
  await page.getByRole("radio", { name: "Wheel" }).click();
  await expect(advice).toHaveCount(0);
  await page.getByLabel("Teams").selectOption("4 teams");
  await expect(advice).toContainText("seldom get to spin");
  const countIn = await watchFor(screen, ".count-in", (element) => element.checkVisibility());
  await button(screen, "Start").click();
  expect(await countIn()).toBe(true);
  await expect(screen.locator(".count-in")).toHaveCount(0);
  await checkScreen(screen, "screen-wheel-teams", WALL);
  await checkScreen(page, "wheel-teams", { fits: true, sizes: ["phone", "sideways"] });
  await button(page, "All 28").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(28);
  await checkScreen(page, "wheel-all-players", { sizes: ["phone"] });
  await page.setViewportSize({ width: 640, height: 360 });
  for (const [device, least] of [
    [screen, 30],
    [page, 14],
  ]) {
    expect((await device.locator("[data-letter]").first().boundingBox()).width).toBeGreaterThan(
      least,
    );
  }
  for (const pupil of pupils) pupil.close();
});

test("a class can play a pack to its end, and a host at the big screen can stand aside", async ({
  page,
}) => {
  await makePack(page, "Comida", foodList());
  await page.locator('a[href^="/r?pack"]').click();
  await createRoomHere(page, "Teacher");
  await expect(page.getByRole("radio", { name: "Class", exact: true })).toBeChecked();
  await expect(page.getByLabel("Countdown")).toHaveValue("null");
  await expect(page.getByText("Each of its 20 words comes up once.")).toBeVisible();

  await page.getByLabel("Play in the match").click();
  await expect(page.getByLabel("Play in the match")).toBeChecked();
  const screen = await openScreen(page, await page.getByTestId("room-code").textContent());
  await expect(screen.getByLabel("Play in the match")).toBeChecked();
  await checkScreen(screen, "screen-lobby-host", WALL);
  await screen.getByLabel("Play in the match").click();
  await expect(page.getByLabel("Play in the match")).not.toBeChecked();
});
