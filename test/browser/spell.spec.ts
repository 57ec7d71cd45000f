import { apiAt } from "../../src/protocol/client.ts";
import { checkScreen, WALL } from "../support/browser/check-screen.ts";
import { button, downloadCsv, link } from "../support/browser/controls.ts";
import { card, FOOD, foodList, makePack } from "../support/browser/packs.ts";
import { createRoomHere, joinRoom, openBigScreen } from "../support/browser/room.ts";
import { answer, field, giveVoices, spellFood, spellFoods } from "../support/browser/spell.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";
import { newToken } from "../support/tokens.ts";

const CLUES = ["sugar", "pineapple", "bread"];
const BOTH = { sizes: ["phone", "laptop"] };
const IN_PLAY = { fits: true, sizes: ["phone", "sideways", "laptop"] };
/** What a keyboard leaves of a phone that is 640 high. */
const ABOVE_KEYBOARD = 345;
const clue = (page) => page.getByTestId("clue");

async function expectAboveKeyboard(page) {
  const { y, height } = await page.locator("form.spell").boundingBox();
  expect(y + height).toBeLessThanOrEqual(ABOVE_KEYBOARD);
  await expect(field(page)).toBeFocused();
}

test(
  "alone: a miss is shown, written correctly and comes back, and a reload changes nothing",
  JOURNEY,
  async ({ page, newBrowser }) => {
    await makePack(page, "Comida", "el azúcar;sugar");
    await checkScreen(page, "spell-card", BOTH);
    await link(page, "Spell").click();
    await expect(clue(page)).toHaveText("sugar");
    for (const [name, value] of Object.entries({
      autocorrect: "off",
      autocapitalize: /off|none/,
      autocomplete: "off",
      spellcheck: "false",
    }))
      await expect(field(page)).toHaveAttribute(name, value);
    await expectAboveKeyboard(page);
    await checkScreen(page, "spell-question", IN_PLAY);
    await page.keyboard.press("Enter");
    await expect(page.getByText("Write your answer first.")).toBeVisible();
    await answer(page, "el azucar");
    await page.getByTestId("verdict").waitFor();
    await page.reload();
    await expect(page.getByTestId("verdict")).toHaveText("So close! Mind the accent.");
    await expect(page.locator("ins")).toHaveText("ú");
    await expectAboveKeyboard(page);
    await checkScreen(page, "spell-miss", IN_PLAY);
    await answer(page, "el azucar");
    await expect(page.getByText("Not yet.")).toBeVisible();
    await field(page).fill("el azcar");
    for (const _ of "car") await page.keyboard.press("ArrowLeft");
    await button(page, "ú").click();
    await page.keyboard.press("Enter");
    await expect(page.getByText(/^Once more/)).toBeVisible();
    await answer(page, "El azúcar ");
    await expect(page.getByRole("img", { name: "el azúcar" })).toBeVisible();
    await expect(page.getByTestId("outcome")).toHaveText("0 of 1 right at the first try");
    await checkScreen(page, "spell-result", BOTH);
    await button(page, "Share").click();
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/Spell · Comida/);
    await page.goto("/stats");
    const saving = page.waitForEvent("download");
    await button(page, /^Export/).click();
    const other = await newBrowser();
    await other.goto("/stats");
    await other.locator("input[type=file]").setInputFiles(await (await saving).path());
    await expect(other.getByText("0 of 1 right at the first try")).toBeVisible();
  },
);

test("with two rows of keys, a message and the way out stay above the keyboard, and a stray tap loses no letter", async ({
  page,
}) => {
  await makePack(page, "Français", "français;english\nheureux;happy\ncontent;happy");
  await link(page, "Spell").click();
  const wanted = (await page.getByText(/Starts with/).textContent()).endsWith("h")
    ? "heureux"
    : "content";
  await answer(page, wanted === "heureux" ? "content" : "heureux");
  await expect(page.getByText("That fits too")).toBeVisible();
  await expectAboveKeyboard(page);
  await checkScreen(page, "spell-keys", { fits: true, sizes: ["phone", "laptop"] });
  await field(page).clear();
  await page.mouse.click(180, 600);
  await page.keyboard.type(`${wanted}\n`);
  await expect(page.getByTestId("verdict")).toHaveText("Right!");
});

test("a word without a hint is spoken by the device's own voice, or else shown and covered", async ({
  page,
  newBrowser,
}) => {
  const remote = { name: "Cloud", lang: "en-GB", localService: false, default: true };
  const open = async (page, voices, list) => {
    await giveVoices(page, voices);
    await makePack(page, "Week 1", list);
    await link(page, "Spell").click();
  };
  await open(
    page,
    [remote, { name: "Own", lang: "en-US", localService: true }],
    "word,hint\ntheir,The birds built their nest.",
  );
  await expect(clue(page)).toContainText("The birds built ___ nest.");
  await expect
    .poll(() => page.evaluate("said"))
    .toEqual(["Own: their", "Own: The birds built their nest.", "Own: their"]);
  await button(page, "Hear it").click();
  expect(await page.evaluate("said.length")).toBe(6);
  await expectAboveKeyboard(page);
  await checkScreen(page, "spell-spoken", IN_PLAY);

  for (const voices of [[remote], [{ name: "Broken", lang: "en-GB", localService: true }]]) {
    const mute = await newBrowser({ viewport: { width: 360, height: 640 } });
    await open(mute, voices, "because");
    await expect(clue(mute)).toHaveText("because");
    if (voices[0] === remote) await checkScreen(mute, "spell-shown", IN_PLAY);
    await mute.keyboard.type("b");
    await expect(mute.getByRole("main")).not.toContainText("because");
    await mute.keyboard.type("ecause\n");
    await expect(mute.getByTestId("outcome")).toHaveText("1 of 1 right at the first try");
    expect(await mute.evaluate("said")).toEqual([]);
  }
});

test(
  "homework: study, a mark of first answers, a gradebook's CSV, and the misses to practise",
  JOURNEY,
  async ({ page, newBrowser }) => {
    test.slow();
    await makePack(page, "Comida", `${foodList(CLUES)}\ny,and`);
    await link(page, "Assign").click();
    await expect(page.getByRole("radio", { name: "Spell" })).toBeChecked();
    await page.getByRole("radio", { name: "Doedle" }).click();
    await expect(
      page.getByText(/Doedle cannot set these, so they are left out: .y.$/),
    ).toBeVisible();
    await expect(page.getByText("Hard mode")).toHaveCount(0);
    await makePack(page, "Tres", foodList(CLUES));
    await card(page, "Tres").getByRole("link", { name: "Assign" }).click();
    await checkScreen(page, "spell-assign", BOTH);
    await button(page, "Create homework").click();
    const address = await page.getByTestId("homework-link").getAttribute("data-value");
    for (const name of ["Émile", "ada"])
      await apiAt(new URL(address).origin, newToken()).homework.join(address.slice(-6), { name });

    const zoe = await newBrowser({ viewport: { width: 360, height: 640 } });
    await zoe.goto(address);
    await zoe.getByRole("textbox", { name: "Name" }).fill("Zoe");
    await button(zoe, "Start").click();
    await expect(zoe.getByTestId("study")).toContainText("el azúcar");
    await checkScreen(zoe, "spell-study", BOTH);
    await button(zoe, "Try them").click();
    await spellFood(zoe, { sugar: "x", pineapple: "x", bread: "x" });
    await checkScreen(zoe, "spell-try", { fits: true, sizes: ["phone"] });
    await zoe.goBack();
    await button(zoe, "Start the test").click();
    await clue(zoe).waitFor();
    await zoe.reload();
    await spellFoods(zoe, 5, { sugar: "el azucar", pineapple: "el piña" });
    await expect(zoe.getByTestId("outcome")).toHaveText("1 of 3 right at the first try");
    await expect(zoe.getByText("You found 3 of 3 in the end.")).toBeVisible();
    await checkScreen(zoe, "spell-pupil-result", { sizes: ["phone"] });

    const rows = page.getByTestId("report-pupil");
    await expect(rows).toHaveText([/^ada/, /^Émile/, /^Zoedone1\/33\/3/]);
    await expect(rows.last()).toHaveAttribute("data-value", "1");
    await expect(page.getByTestId("report-word")).toHaveText([
      /missed by 1 of 1.*el azucar. \(1, accent\)/,
      /el piña. \(1, article\)/,
      /missed by 0/,
    ]);
    await checkScreen(page, "spell-report", BOTH);
    const [head, ada, , last] = (await downloadCsv(page))
      .trim()
      .split("\r\n")
      .map((row) => JSON.parse(`[${row}]`));
    expect(head.slice(0, 5)).toEqual(["Pupil", "Right", "Out of", "Per cent", "Finished at"]);
    expect(ada.slice(0, 5)).toEqual(["ada", "", 3, "", ""]);
    expect(last.slice(0, 6)).toEqual([
      "Zoe",
      1,
      3,
      33,
      expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d$/),
      3,
    ]);

    await button(page, "ada").click();
    await page.getByRole("dialog").getByLabel("How words are asked").selectOption("shown");
    await expect(page.getByText("Look, cover, write.")).toBeVisible();
    await checkScreen(page, "spell-pupil-tools", { sizes: ["phone"] });

    await button(zoe, "Practise my misses").click();
    expect((await spellFoods(zoe, 2)).sort()).toEqual(["pineapple", "sugar"]);
    await expect(zoe.getByText("2 of 2 known")).toBeVisible();
  },
);

test("practice follows a category, brings a miss back, and keeps one schedule for the pack", async ({
  page,
}) => {
  await makePack(
    page,
    "Comida",
    "word,hint,category\nel pan,bread,Uno\nla leche,milk,Uno\nel té,tea,Dos",
  );
  await page.getByLabel("Play", { exact: true }).selectOption("Uno");
  await link(page, "Practise").click();
  await expect(page.getByText("2 to go")).toBeVisible();
  await spellFood(page, { bread: "la pan" });
  await page.reload();
  expect(await spellFoods(page, 2)).toEqual(["milk", "bread"]);
  await expect(page.getByText("1 of 2 known")).toBeVisible();
  await expect(link(page, "to practise today")).toHaveCount(0);
  await page.goto("/packs");
  await expect(card(page, "Comida")).toContainText("1 of 3 known");
  await link(page, "Practise").click();
  await expect(clue(page)).toHaveText("tea");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Doedle" }).click();
  await expect(page.getByTestId("board")).toBeAttached();
});

test("in a room: one prompt for all, the answer on the big screen, and the word for the host", async ({
  page,
  newBrowser,
}) => {
  await makePack(page, "Comida", foodList(["sugar", "pineapple"]));
  await link(page, "Room").click();
  await page.getByRole("radio", { name: "Spell" }).click();
  const code = await createRoomHere(page, "Teacher");
  const screen = await openBigScreen(newBrowser, code);
  const pupils = [];
  for (const name of ["Ada", "Ben", "Cy"])
    pupils.push(
      await joinRoom(await newBrowser({ viewport: { width: 360, height: 640 } }), code, name),
    );
  const [ada, ben, cy] = pupils;
  await checkScreen(page, "spell-lobby", BOTH);
  await button(page, "Start").click();
  await clue(ada).waitFor();
  const { spelling } = FOOD[await clue(screen).textContent()];
  const slip = spelling.normalize("NFD").replace(/\p{M}/gu, "");
  await expect(page.getByTestId("word-to-say")).toHaveText(spelling);
  await checkScreen(page, "spell-host", { sizes: ["laptop"] });
  await answer(ada, spelling);
  await answer(ben, slip);
  await expect(screen.getByText("2 of 3 have answered")).toBeVisible();
  for (const other of [screen, ben, cy])
    await expect(other.locator("body")).not.toContainText(spelling);
  await checkScreen(screen, "spell-screen-question", WALL);
  await checkScreen(cy, "spell-room", IN_PLAY);
  await answer(cy, slip);
  await expect(screen.getByText("1 of 3 had it")).toBeVisible();
  await expect(screen.getByTestId("wrong-answers")).toHaveText(`✗ ${slip} 2× accent`);
  await checkScreen(screen, "spell-screen-answer", WALL);
  await expect(page.getByTestId("wrong-answers")).toContainText(slip);
  await checkScreen(page, "spell-host-answer", { sizes: ["laptop"] });
  await expect(ben.getByTestId("answer")).toHaveText(spelling);
  await checkScreen(ben, "spell-room-miss", { fits: true, sizes: ["phone"] });
  await checkScreen(ada, "spell-room-right", { fits: true, sizes: ["phone", "laptop"] });

  await button(page, "Next").click();
  for (const pupil of pupils) await answer(pupil, FOOD[await clue(pupil).textContent()].spelling);
  await button(page, "Next").click();
  await expect(ada.getByTestId("outcome")).toContainText("You won");
  await checkScreen(ben, "spell-room-results", { sizes: ["phone"] });
  await button(ben, "Practise my misses").click();
  await expect(ben.getByText("1 to go")).toBeVisible();
  await button(cy, "Share").waitFor();
  await cy.goto("/stats");
  await expect(cy.getByText("Place 2 of 3, 1 word")).toBeVisible();
  await cy.goto(`/r/${code}/replay/1`);
  await expect(cy.getByTestId("replay-board")).toHaveCount(3);
  await checkScreen(cy, "spell-replay", BOTH);
});

test("a pack prints as a list, and as a test whose key has a page of its own", async ({ page }) => {
  await makePack(page, "Comida", `${foodList(CLUES)}\nel sofá,sofa`);
  await link(page, "Print").click();
  await expect(page.getByRole("row", { name: "el azúcar sugar" })).toBeVisible();
  await checkScreen(page, "print-list", BOTH);
  await page.getByRole("radio", { name: "Test with its key" }).click();
  const [sheet, key] = ["test-sheet", "test-key"].map((name) => page.getByTestId(name));
  await expect(sheet).not.toContainText(/azúcar|piña|sof[aá]/);
  const clues = await sheet.getByRole("listitem").allTextContents();
  await expect(key.locator("b")).toHaveText(clues.map((clue) => FOOD[clue]?.spelling ?? "el sofá"));
  await checkScreen(page, "print-test", BOTH);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});
