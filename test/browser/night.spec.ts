import { checkScreen, WALL } from "../support/browser/check-screen.ts";
import { button, link } from "../support/browser/controls.ts";
import {
  choose,
  createRoomHere,
  crowd,
  currentWord,
  guessInMatch,
  hostCommand,
  joinRoom,
  openBigScreen,
  roomEvents,
  untilOpen,
} from "../support/browser/room.ts";
import { guess, MISSES } from "../support/browser/solo.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";
import { until } from "../support/until.ts";

/** Whatever waits does so until the host goes on, so that each screen can be looked at. */
const LONG = 120_000;
const STILL = { countInMs: 0, spinMs: 100, lingerMs: 0, regroupMs: 0, introMs: 500, tableMs: 0 };
const PHONES = { fits: true };

const phraseOf = (server, code) =>
  roomEvents(server, code).findLast(({ event }) => event?.type === "phrase-drawn").event;

async function family(
  { page, newBrowser, server },
  others = ["Gran", "Uncle Maximilian", "Zoë", "Kit"],
) {
  await server.impose({ pace: STILL });
  await page.goto(server.plainUrl);
  await link(page, "Game night").click();
  const code = await createRoomHere(page, "Ada");
  const ben = await joinRoom(await newBrowser(), code, "Ben", server.plainUrl);
  const rest = (await crowd(server, code, others)).map(({ client }) => client);
  const screen = await openBigScreen(newBrowser, code, server.plainUrl);
  const close = () => {
    for (const { connection } of rest) connection.close();
  };
  return { code, ben, rest, screen, close };
}

async function confirm(host, name, yes) {
  await button(host, "Host controls").click();
  await button(host, name).click();
  await button(host, yes).click();
  await expect(host.getByRole("dialog")).toHaveCount(0);
}

/** From the round in play to the start of this one. */
async function skipTo(host, client, round) {
  for (;;) {
    await until(() => client.room.night.stage === "round");
    const { step, round: now } = client.room.night;
    if (now === round) return;
    await confirm(host, "Skip this round", "Yes, skip it");
    await until(() => client.room.night.step > step);
  }
}

test(
  "a night goes from the home page to its champion, through a killed server",
  JOURNEY,
  async ({ page, newBrowser, server }) => {
    test.slow();
    const { code, ben, rest, screen, close } = await family({ page, newBrowser, server });
    await server.impose({ pace: { ...STILL, introMs: LONG, restMs: LONG } });
    await page.getByRole("radio", { name: "15 min" }).check();
    await expect(ben.getByText("About 15 minutes")).toBeVisible();
    await checkScreen(page, "night-lobby", { sizes: ["phone", "laptop"] });
    await button(page, "Start").click();
    await expect(screen.getByTestId("next-round")).toContainText("Find the word");
    await checkScreen(screen, "night-screen-next", WALL);
    const hostsScreen = await page.context().newPage();
    await hostsScreen.goto(`${server.plainUrl}/r/${code}/screen`);
    await expect(button(hostsScreen, "Skip this round")).toBeVisible();
    await checkScreen(hostsScreen, "night-screen-host", WALL);
    await hostsScreen.close();
    await checkScreen(ben, "night-next", { sizes: ["phone", "laptop"] });
    await confirm(page, "Go to the final", "Yes, skip it");
    await expect(screen.getByTestId("next-round")).toContainText("counts double");
    await confirm(page, "End the night", "End it now");
    await expect(ben.getByTestId("outcome")).toHaveText("No champion tonight");

    await server.impose({ pace: { ...STILL, tableMs: LONG, restMs: LONG } });
    await button(page, "Another night").click();
    for (const title of ["Word 1 of 2", "Word 2 of 2"]) {
      await untilOpen(ben, title);
      const word = currentWord(server, code);
      for (const [at, client] of rest.entries()) {
        await until(() => client.canGuess);
        for (const miss of MISSES.slice(0, at + 2)) await client.guess(miss);
      }
      await guessInMatch(page, MISSES[0]);
      if (title === "Word 1 of 2") await checkScreen(screen, "night-screen-doedle", WALL);
      await guess(ben, word);
      await expect(ben.getByText("The others are still at it.")).toBeVisible();
      await expect(ben.locator(".live-boards")).not.toContainText(MISSES[0]);
      await button(ben, "Clap").click();
      await expect(screen.getByTestId("reaction").last()).toContainText("Ben");
      for (const client of rest) await client.guess(word);
      await guess(page, word);
      await expect(screen.locator(".headline")).toContainText("Ada");
      for (const each of [screen, ben]) {
        await expect(each.locator(".live-boards")).toContainText(MISSES[4]);
        await expect(each.getByTestId("call-out")).toContainText(/Luckiest.*Ben/);
      }
      if (title === "Word 1 of 2") {
        await checkScreen(screen, "night-screen-reveal", WALL);
        await checkScreen(ben, "night-reveal", PHONES);
      }
      await hostCommand(page, "Next");
    }

    const lines = (each) => each.getByTestId("evening").getByRole("listitem");
    await expect(lines(screen).first()).toHaveText(/1Ben\+1010/);
    await checkScreen(screen, "night-screen-table", WALL);
    await checkScreen(ben, "night-table", { sizes: ["phone", "laptop"] });
    await server.kill();
    await server.start();
    await page.reload();
    await expect(lines(page)).toHaveCount(6);
    await expect(lines(page).nth(1)).toHaveText(/2Ada\+88/);

    await confirm(page, "End the night", "End it now");
    await expect(ben.getByTestId("outcome")).toHaveText("You are the champion!");
    await expect(ben.getByTestId("award").first()).toContainText("Ben");
    await expect(screen.getByTestId("outcome")).toContainText(/Ben.* is the champion!/);
    await expect(screen.getByTestId("award")).toHaveCount(6);
    await checkScreen(screen, "night-screen-finale", WALL);
    await checkScreen(ben, "night-finale", { sizes: ["phone", "laptop"] });
    await ben.goto(`${server.plainUrl}/stats`);
    await expect(ben.getByRole("heading", { name: /^Place 1 of 6/ })).toBeVisible();
    close();
  },
);

test("a night's rounds of Wheel: buzzing in, a toss-up, All at once and guests' phrases", async ({
  page,
  newBrowser,
  server,
}) => {
  test.slow();
  const { code, ben, rest, screen, close } = await family({ page, newBrowser, server });
  const [gran] = rest;
  await server.impose({
    pace: { ...STILL, buzzMs: LONG, revealMs: 20_000, writeMs: 2 * LONG, writeEndMs: LONG },
  });
  await button(page, "Start").click();

  await skipTo(page, gran, "turns");
  const { text } = phraseOf(server, code).phrase;
  const letters = [...new Set(text.toUpperCase().match(/[A-Z]/g))];
  while (!gran.room.match.play.buzzing) {
    const { turn, stake, tried } = gran.room.match.play;
    const letter = letters.find((each) => !tried.some((called) => called.letter === each));
    const [own, client] = [[page, ben][turn.seat], rest[turn.seat - 2]];
    if (!own)
      await client.move({
        ...(stake === null ? { type: "spin" } : { type: "call", letter }),
        step: turn.step,
      });
    else if (stake === null) await own.locator("button.hub:not([aria-disabled=true])").click();
    else await own.locator(`[data-key="${letter}"]:not([aria-disabled])`).click();
    await until(() => gran.room.match.play.turn.step > turn.step);
  }
  const buzzer = gran.room.match.play.turn.seat === 1 ? page : ben;
  await expect(button(buzzer, "Buzz in!")).toBeVisible();
  await button(buzzer, "Buzz in!").click();
  await expect(screen.locator(".message")).toContainText("has buzzed in!");
  await expect(buzzer.getByRole("textbox")).toBeFocused();
  await checkScreen(buzzer, "night-buzz", PHONES);
  await checkScreen(screen, "night-screen-turns", WALL);
  await buzzer.getByRole("textbox").fill(text);
  await buzzer.keyboard.press("Enter");

  await until(() => gran.room.night.round === "toss-ups" && gran.room.night.stage === "round");
  await checkScreen(screen, "night-screen-toss-up", WALL);
  await checkScreen(ben, "night-toss-up", PHONES);
  await ben.getByRole("textbox").fill(phraseOf(server, code).phrase.text);
  await ben.keyboard.press("Enter");
  await expect(ben.getByTestId("score")).not.toHaveAttribute("data-value", "0");

  await skipTo(page, gran, "all");
  const [letter] = phraseOf(server, code).phrase.text.toUpperCase().match(/[A-Z]/);
  while (gran.seat.board.stake === null) await gran.move({ type: "spin" });
  await gran.move({ type: "call", letter });
  await expect(screen.locator(".turning-tiles li")).toHaveCount(6);
  await expect(screen.locator(".turning-tiles .turned").first()).toBeVisible();
  await expect(screen.locator('[data-letter]:not([data-letter=""])')).toHaveCount(0);
  await checkScreen(screen, "night-screen-all", WALL);
  await button(page, "Solve").click();
  await page.getByRole("textbox").fill(phraseOf(server, code).phrase.text);
  await page.keyboard.press("Enter");
  await expect(ben.locator(".puzzle")).toContainText("Last call!");
  await hostCommand(page, "Pause");
  await checkScreen(page, "night-solved", PHONES);
  await checkScreen(screen, "night-screen-paused", WALL);
  await button(page, "Resume").click();

  await skipTo(page, gran, "guests");
  await ben.getByRole("textbox", { name: "Your phrase" }).fill("Burnt <b>toast</b>");
  await button(ben, "Send").click();
  await expect(ben.getByRole("alert")).toHaveText("Give a clue too.");
  await ben.getByRole("textbox", { name: "A clue" }).fill("<i>Sunday</i> morning");
  await button(ben, "Send").click();
  await expect(screen.getByText("1 of 6 have sent theirs")).toBeVisible();
  await ben.reload();
  await expect(ben.getByRole("textbox", { name: "Your phrase" })).toHaveValue("Burnt <b>toast</b>");
  await checkScreen(ben, "night-writing", PHONES);
  await checkScreen(screen, "night-screen-writing", WALL);
  await hostCommand(page, "End this phrase");
  await expect(ben.locator(".message")).toContainText("This one is yours");
  await expect(screen.getByTestId("clue")).toHaveText("Hint: <i>Sunday</i> morning");
  await checkScreen(ben, "night-author", PHONES);
  await server.impose({ pace: { ...STILL, authorMs: LONG } });
  await gran.move({ type: "solve", text: "burnt b toast b" });
  await rest[1].move({ type: "spin" });
  await hostCommand(page, "End this phrase");
  await expect(screen.getByTestId("outcome")).toContainText(/Written by .Ben., who scores 1\d,000/);
  await checkScreen(screen, "night-screen-author", WALL);
  close();
});

test("in a plain room, twelve fit the wall, and sudden death shows the finalists' boards in colour", async ({
  page,
  newBrowser,
  server,
}) => {
  test.slow();
  const names = [
    "Gran",
    "Uncle Maximilian",
    "Zoë",
    "Kit",
    "Aunt Josephine",
    "Li",
    "Oli",
    "Bea",
    "Sam",
    "Vi",
  ];
  const { code, ben, rest, screen, close } = await family({ page, newBrowser, server }, names);
  await server.impose({ pace: { countInMs: 0, spinMs: 100, restMs: LONG } });
  await page.getByRole("radio", { name: "Wheel" }).check();
  await page.getByRole("radio", { name: "All at once" }).check();
  await checkScreen(page, "night-formats", { sizes: ["phone"] });
  await button(page, "Start").click();
  await expect(screen.locator(".turning-tiles li")).toHaveCount(12);
  await checkScreen(screen, "night-screen-twelve", WALL);
  await confirm(page, "End the match", "End it now");
  await button(page, "Back to the lobby").click();

  await page.getByRole("radio", { name: "Doedle" }).check();
  await page.getByRole("radio", { name: "Party" }).check();
  await choose(page, server, code, "Number of words", "1");
  await page.getByLabel("The reveal", { exact: true }).check();
  await button(page, "Start").click();
  const [finalists, others] = [rest.slice(0, 2), rest.slice(2)];
  await until(() => rest.every((client) => client.canGuess && client.room.matchNumber === 2));
  for (const client of others) for (const miss of MISSES.slice(0, 6)) await client.guess(miss);
  for (const client of finalists) await client.guess(currentWord(server, code));
  await guessInMatch(ben, MISSES[0]);
  await guessInMatch(page, MISSES[0]);
  await hostCommand(page, "End this word");
  await expect(screen.locator(".live-boards.revealed li")).toHaveCount(12);
  await checkScreen(screen, "night-screen-reveal-twelve", WALL);
  await checkScreen(ben, "night-reveal-twelve", PHONES);
  for (const client of others) await client.send({ type: "leave" });
  await button(ben, "Settings").click();
  await button(ben, "Leave the room").click();
  await hostCommand(page, "Next");

  await until(() =>
    finalists.every((client) => client.canGuess && client.stage === "sudden-death"),
  );
  for (const client of finalists) for (const miss of MISSES.slice(0, 3)) await client.guess(miss);
  await expect(screen.locator(".live-boards li")).toHaveCount(2);
  await expect(screen.locator(".live-boards [data-mark]")).toHaveCount(30);
  await expect(screen.locator(".live-boards")).not.toContainText(MISSES[0]);
  await checkScreen(screen, "night-screen-climax", WALL);
  close();
});
