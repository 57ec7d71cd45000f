import { document } from "../../src/packs/testing/packs.ts";
import { checkScreen } from "../support/browser/check-screen.ts";
import { button, link } from "../support/browser/controls.ts";
import {
  card,
  clueOn,
  FOOD,
  foodList,
  makePack,
  preview,
  save,
  tap,
} from "../support/browser/packs.ts";
import { createRoomHere, joinRoom, untilOpen } from "../support/browser/room.ts";
import { guess, secretWord, useSettings } from "../support/browser/solo.ts";
import { expect, test } from "../support/browser/test.ts";

const PHONE = { width: 360, height: 640 };

test("a textbook's 20 Spanish words all play, as they are spelled", async ({ page }) => {
  test.slow();
  await page.setViewportSize(PHONE);
  await preview(page, foodList());
  await expect(page.getByText("Spanish · nothing skipped").first()).toBeVisible();
  await save(page, "Comida");
  await link(page, "Doedle 20 words").click();
  const left = new Set(Object.keys(FOOD));
  while (left.size > 0) {
    await expect.poll(async () => left.has(await clueOn(page))).toBe(true);
    const clue = await clueOn(page);
    const { spelling, typed } = FOOD[clue];
    await expect(page.locator("[aria-live]").getByTestId("clue")).toHaveText(`Hint: ${clue}`);
    if (typed.length === 16) {
      await tap(page, "PATATASDELAPLAZA");
      await checkScreen(page, "pack-long-word", { fits: true });
    }
    await (typed.includes("Ñ") ? tap : guess)(page, typed);
    left.delete(clue);
    await expect(page.getByTestId("outcome")).toContainText(`${spelling}, ${clue}`);
  }
  await expect(page.getByRole("heading", { name: "el azúcar" })).toBeVisible();
  await checkScreen(page, "pack-result", { sizes: ["phone"] });
  await button(page, "Review").click();
  await page
    .getByLabel("Word", { exact: true })
    .selectOption(await page.getByRole("option", { name: "alioli" }).getAttribute("value"));
  await expect(page.getByTestId("review-summary")).toContainText(/skill/i);
});

test("a long word fits a phone in a room, and a bot works it out", async ({ page, newBrowser }) => {
  test.slow();
  await makePack(page, "Comida", `Word,Hint\n${foodList(["garlic potatoes", "olive oil"])}`);
  await link(page, "Room").click();
  const code = await createRoomHere(page, "Teacher");
  // Now and then a bot runs out of rows on sixteen letters, but hardly ever two.
  await page.getByLabel("Strength").selectOption("hard");
  for (const _ of [1, 2]) await button(page, "Add a bot").click();
  const phone = await joinRoom(await newBrowser({ viewport: PHONE }), code, "Zoe");
  const screen = await newBrowser();
  await screen.goto(`/r/${code}/screen`);
  await button(page, "Start").click();
  await untilOpen(phone, "Word 1 of 2");
  const clue = await clueOn(phone);
  await tap(phone, "Z".repeat(FOOD[clue].typed.length));
  await checkScreen(phone, "pack-long-match", { fits: true });
  await tap(phone, FOOD[clue].typed);
  await expect(screen.getByTestId("spelling")).toHaveText(`${FOOD[clue].spelling}, ${clue}`);
  await checkScreen(screen, "pack-long-screen", { fits: true, sizes: ["projector"] });

  // With no person left to wait for and the word still open, the bots play it out at once.
  await button(page, "Next").click();
  await untilOpen(phone, "Word 2 of 2");
  const { length } = FOOD[await clueOn(phone)].typed;
  for (const letter of "ZXWKQYJFGH") await tap(phone, letter.repeat(length));
  const bots = page
    .getByTestId("standings")
    .getByRole("listitem")
    .filter({ has: page.getByRole("img", { name: "Bot: Hard" }) });
  await expect(bots.getByRole("img", { name: /^[12] words?$/ }).first()).toBeVisible();
});

for (const [language, list, typed] of [
  ["Greek", "σκύλος,dog\nψωμί,bread", { dog: "ΣΚΥΛΟΣ", bread: "ΨΩΜΙ" }],
  ["Turkish", "ışık,light\nçiğdem,crocus", { light: "IŞIK", crocus: "ÇİĞDEM" }],
  ["Polish", "żółw,tortoise\nksiążka,book", { tortoise: "ŻÓŁW", book: "KSIĄŻKA" }],
]) {
  test(`a pack in ${language} has its own keys`, async ({ page }) => {
    await makePack(page, "Words", list);
    await expect(card(page, "Words")).toContainText(language);
    await link(page, "Doedle 2 words").click();
    const clue = await clueOn(page);
    await checkScreen(page, `pack-${language}`, { fits: true, sizes: ["phone"] });
    await tap(page, typed[clue]);
    await expect(page.getByTestId("outcome")).toContainText("Right!");
  });
}

test("the preview asks where a line is cut and which side is typed", async ({ page }) => {
  await preview(page, "buenos días, good morning\nhasta luego, see you\npor favor, if you please");
  await page.getByRole("radio", { name: /buenos días → good morning/ }).check();
  await expect(page.locator(".pack-word").first()).toHaveText("buenos días");
  await expect(page.getByLabel("In which language?")).toHaveValue("es");
  await page.getByRole("radio", { name: /^Column 2/ }).check();
  await expect(page.locator(".pack-word").first()).toHaveText("good morning");
  await expect(page.getByLabel("In which language?")).toHaveValue("en");
  await save(page, "Greetings");
  await link(page, "Edit").click();
  await button(page, "Swap words and hints").click();
  await expect(page.getByLabel("Language of the words")).toHaveValue("es");
  await button(page, "Undo").click();
  await expect(page.locator(".pack-word").first()).toHaveText("good morning");
});

test("a worksheet's answers are shown, put right in the preview, and played", async ({ page }) => {
  const rows = [
    ["Español", "English"],
    ["el médico / la médica", "doctor"],
    ["el coche, el carro", "car"],
    ["ir, voy, fui", "to go"],
    ["el agua (f)", "water"],
  ];
  await page.goto("/packs");
  const buffer = Buffer.from(document("Unidad 3", "Learn these words.", rows));
  await page.locator("input[type=file]").setInputFiles({ name: "u3.docx", mimeType: "", buffer });
  const typed = page.locator(".pack-entries .pack-answers");
  await expect(typed).toHaveText([
    "el médico or la médica",
    "el coche or el carro",
    "ir or voy or fui",
    /^el agua Note: .?f/,
  ]);
  await page
    .getByRole("group", { name: /^What do commas mean/ })
    .getByRole("radio", { name: /^The first only/ })
    .check();
  await page
    .getByRole("radiogroup", { name: "Commas in el coche" })
    .getByLabel("Any is right")
    .check();
  await button(page, "Change el médico / la médica").click();
  await page.getByLabel("Also right").last().fill("doctora");
  await checkScreen(page, "packs-answers", { sizes: ["phone", "laptop"] });
  await button(page, "Save").click();
  await expect(typed.first()).toContainText("doctora");
  await checkScreen(page, "packs-questions", { sizes: ["phone", "laptop"] });
  await page.reload();
  await expect(typed).toHaveText([/or doctora/, /or el carro/, /^ir Note/, /^el agua/]);

  await save(page, "Unidad");
  await useSettings(page, { solving: true });
  await page.reload();
  await link(page, "Wheel 4 entries").click();
  const other = { doctor: "doctora", car: "carro", "to go": "ir", water: "agua" };
  const answer = other[await clueOn(page)];
  await button(page, "Solve").click();
  await page.getByRole("textbox").fill(answer);
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("spelling")).toBeVisible();
});

test("a masked hint is pointed out, and can be shown whole", async ({ page }) => {
  await preview(page, "die Hand;hand");
  await expect(page.getByText("1 hint holds its word")).toBeVisible();
  await save(page, "Körper");
  await link(page, "Edit").click();
  await button(page, "Change die Hand").click();
  await page.getByLabel("Blank the word out of its hint").uncheck();
  await button(page, "Save").click();
  await link(page, "Doedle").click();
  await expect(page.getByTestId("clue")).toHaveText("Hint: hand");
});

test("a category plays singly, and a corrected pack replaces one that was only opened", async ({
  page,
}) => {
  await useSettings(page, { minutes: 0 });
  await makePack(page, "Tiger and Otter", "Week 1:\ntigre\n\nWeek 2:\notter\nheron\nstoat");
  const open = async (game, category) => {
    await page.goto("/packs");
    await page.getByLabel("Play", { exact: true }).selectOption(category);
    await link(page, game).click();
  };
  await open("Doedle 1 word", "Week 1");
  await page.getByTestId("board").waitFor();
  await open("Wheel 1 entry", "Week 1");
  await page.getByTestId("phrase").waitFor();
  await open("Room 1 word", "Week 1");
  await createRoomHere(page, "Teacher");
  await expect(page.getByLabel("Word pack").getByRole("option")).toHaveText([
    /Built-in/,
    /Otter$/,
    /Week 1/,
    /Week 2/,
  ]);

  const editor = await page.context().newPage();
  await editor.goto("/packs");
  await link(editor, "Edit").click();
  await button(editor, "Change tigre").click();
  await editor.getByRole("dialog").getByLabel("Word or phrase").fill("tigers");
  const resent = page.waitForRequest((request) => request.postData()?.includes("tigers"));
  await button(editor, "Save").click();
  await resent;
  await open("Doedle 1 word", "Week 1");
  await expect(page.getByTestId("row").first().locator(".tile")).toHaveCount(6);
  await open("Wheel 1 entry", "Week 1");
  await expect(page.locator("[data-letter]")).toHaveCount(6);

  await open("Wheel 3 entries", "Week 2");
  await expect(page.getByText("1 of 3")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/otter/i);

  await open("Doedle 3 words", "Week 2");
  await page.getByTestId("board").waitFor();
  const first = await secretWord(page);
  await guess(page, first);
  await expect.poll(() => secretWord(page)).not.toBe(first);
  const second = await secretWord(page);
  const third = ["OTTER", "HERON", "STOAT"].find((word) => word !== first && word !== second);
  await button(editor, `Delete ${third.toLowerCase()}`).dblclick({ delay: 120 });
  await expect(editor.locator(".pack-word")).toHaveCount(3);
  await page.reload();
  await page.getByTestId("board").waitFor();
  await guess(page, second);
  await expect(page.locator(".solo-score")).toContainText("2");
});
