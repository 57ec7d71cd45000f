import { checkScreen } from "../support/browser/check-screen.ts";
import { downloadCsv } from "../support/browser/controls.ts";
import {
  choose,
  createRoom,
  currentWord,
  endMatch,
  guessInMatch,
  joinRoom,
  untilOpen,
} from "../support/browser/room.ts";
import { MISSES } from "../support/browser/solo.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

const rankingOf = (page) => page.getByTestId("ranking").locator("tbody tr");

test(
  "four browsers play through a tie to the final ranking, on plain HTTP",
  JOURNEY,
  async ({ page: ada, newBrowser, server }) => {
    const origin = server.plainUrl;
    const code = await createRoom(ada, "Ada", origin);
    expect(await ada.evaluate(() => isSecureContext)).toBe(false);
    const ben = await joinRoom(await newBrowser(), code, "Ben", origin);
    const cleo = await joinRoom(await newBrowser(), code, "=1+1", origin);

    const dan = await newBrowser();
    await dan.goto(`${origin}/r`);
    await dan.getByRole("textbox", { name: "Name" }).fill("Dän");
    await dan.getByRole("textbox", { name: "Room code" }).fill(` ${code.toLowerCase()}`);
    await dan.getByRole("button", { name: "Join" }).click();
    await expect(ada.getByText("Who is here (4)")).toBeVisible();
    const everyone = [ada, ben, cleo, dan];

    await choose(ada, server, code, "Number of words", "1");
    await ada.getByRole("button", { name: "Start" }).click();
    for (const page of everyone) await untilOpen(page, "Word 1 of 1");
    await expect(dan.getByTestId("row")).toHaveCount(10);

    const word = currentWord(server, code);
    await guessInMatch(dan, MISSES[0]);
    await guessInMatch(ada, word);
    await guessInMatch(ben, word);
    await expect(dan.getByText("2 of 3 have it")).toBeVisible();
    const rival = dan.getByTestId("standings").getByRole("listitem").filter({ hasText: "Ben" });
    await expect(rival.getByRole("img", { name: "1 word" })).toBeVisible();
    await expect(rival.getByRole("img", { name: "1 row used, has the word" })).toBeVisible();
    await guessInMatch(cleo, word);

    for (const page of [ada, ben, cleo]) await untilOpen(page, "Sudden death");
    await expect(dan.getByText("You are watching.")).toBeVisible();
    await expect(dan.getByText("Tie for 1st")).toBeVisible();
    const decider = currentWord(server, code);
    expect(decider).not.toBe(word);
    await guessInMatch(cleo, decider);
    await guessInMatch(ada, decider);

    for (const page of everyone) {
      await expect(rankingOf(page)).toHaveText([
        "1=1+1Solved 1st in sudden death1",
        "2AdaSolved 2nd in sudden death1",
        "3BenDid not solve in sudden death1",
        "4Dän0",
      ]);
    }
    await expect(cleo.getByTestId("outcome")).toHaveText("You won!");
    await expect(dan.getByText("?????")).toBeVisible();
    await expect(dan.getByText(word, { exact: true })).toHaveCount(0);
    await ada.getByRole("button", { name: "Show missed words" }).click();
    await expect(dan.getByRole("heading", { name: word, exact: true })).toBeVisible();

    expect((await downloadCsv(ada)).split("\r\n")).toEqual([
      '\uFEFF"Place","Player","Words","Tie-break","Wins","Words in all"',
      `1,"'=1+1",1,"Solved 1st in sudden death",1,1`,
      '2,"Ada",1,"Solved 2nd in sudden death",0,1',
      '3,"Ben",1,"Did not solve in sudden death",0,1',
      '4,"Dän",0,"",0,0',
      "",
    ]);

    await ada.getByRole("button", { name: "Rematch" }).click();
    await untilOpen(ben, "Word 1 of 1");
    await expect(ben.getByTestId("score")).toHaveAttribute("data-value", "0");
    await guessInMatch(ben, currentWord(server, code));
    await ada.getByRole("button", { name: "Host controls" }).click();
    await ada.getByRole("button", { name: "End the match" }).click();
    await checkScreen(ada, "match-end-question", { fits: true });
    await ada.getByRole("button", { name: "Play on" }).click();
    await expect(ada.getByRole("dialog")).toHaveCount(1);
    await expect(dan.getByTestId("board")).toBeVisible();
    await endMatch(ada);
    await expect(dan.getByTestId("tally").locator("tbody tr")).toHaveText([
      "Ben12",
      "=1+111",
      "Ada01",
      "Dän00",
    ]);
  },
);

test("in a Sprint each goes on at their own pace, and a latecomer starts at once", async ({
  page: ada,
  newBrowser,
  server,
}) => {
  const code = await createRoom(ada, "Ada");
  const ben = await joinRoom(await newBrowser(), code, "Ben");
  await ada.getByRole("radio", { name: "Sprint" }).click();
  await expect(ben.getByRole("heading", { name: "Sprint" })).toBeVisible();
  await ada.getByRole("button", { name: "Start" }).click();
  await untilOpen(ada, "Word 1");
  const first = currentWord(server, code);
  await guessInMatch(ada, first);
  await untilOpen(ada, "Word 2");
  await expect(ben.getByRole("heading", { name: "Word 1" })).toBeVisible();

  const cleo = await joinRoom(await newBrowser(), code, "Cleo");
  await untilOpen(cleo, "Word 1");
  await guessInMatch(cleo, first);
  await expect(cleo.getByTestId("score")).toHaveAttribute("data-value", "1");
});

test("Play against bots offers the game and the strength, and the first to solve takes the word", async ({
  page,
  server,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Play against bots" }).click();
  await expect(page.getByRole("radio")).toHaveCount(2);
  await page.getByLabel("Strength").selectOption("expert");
  await checkScreen(page, "bots-choice");
  await page.getByRole("button", { name: "Start" }).click();
  await untilOpen(page, "Word 1");
  const standings = page.getByTestId("standings");
  await expect(standings.getByRole("img", { name: "Bot: Expert" })).toHaveCount(1);
  await guessInMatch(page, currentWord(server, page.url().split("/").at(-1)));
  await untilOpen(page, "Word 2");
  await checkScreen(page, "match-bots", { fits: true });
});
