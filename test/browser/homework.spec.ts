import { checkScreen } from "../support/browser/check-screen.ts";
import { button, downloadCsv, link } from "../support/browser/controls.ts";
import { card, clueOn, FOOD, foodList, makePack, tap } from "../support/browser/packs.ts";
import { addDevice } from "../support/browser/person.ts";
import { createRoomHere, joinRoom, untilOpen } from "../support/browser/room.ts";
import { spellFoods } from "../support/browser/spell.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

const CLUES = ["sugar", "pineapple", "bread"];
const BOTH = { sizes: ["phone", "laptop"] };

async function assign(page, origin, prepare = async () => {}) {
  await makePack(page, "Comida", foodList(CLUES), origin);
  await link(page, "Assign").click();
  await page.getByRole("radio", { name: "Doedle" }).click();
  await prepare();
  await button(page, "Create homework").click();
  return page.getByTestId("homework-link").getAttribute("data-value");
}

async function begin(page, address, name) {
  await page.goto(address);
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Start").click();
  return page;
}

async function playWord(page, missed = []) {
  await expect(button(page, "Next")).toHaveCount(0);
  const clue = await clueOn(page);
  const misses = missed.includes(clue);
  await tap(page, misses ? "ASUCAR" : FOOD[clue].typed);
  if (misses) {
    await page.getByText("Guess 2 of 5").waitFor();
    await button(page, "Skip").click();
  }
  await expect(page.getByTestId("outcome")).toContainText(`${FOOD[clue].spelling}, ${clue}`);
}

async function playOn(page, count, missed) {
  for (let word = 0; word < count; word++) {
    await playWord(page, missed);
    await button(page, "Next").click();
  }
}

test(
  "a teacher sets words, sees what was missed, and the class drills that",
  JOURNEY,
  async ({ page, newBrowser, server }) => {
    test.slow();
    const address = await assign(page, server.plainUrl, async () => {
      await checkScreen(page, "assign", BOTH);
    });
    const ada = await newBrowser({ viewport: { width: 360, height: 640 } });
    await ada.goto(`${server.plainUrl}/`);
    await ada.getByLabel("Got a code?").fill(address.slice(-6).toLowerCase());
    await button(ada, "Go").click();
    await ada.getByRole("textbox", { name: "Name" }).fill("Ada");
    await checkScreen(ada, "pupil-name", { sizes: ["phone"] });
    await button(ada, "Start").click();
    await playWord(ada, ["sugar"]);
    await checkScreen(ada, "pupil-next", { fits: true, sizes: ["phone", "sideways"] });
    await ada.goto(`${server.plainUrl}/`);
    await checkScreen(ada, "home-homework", { sizes: ["phone"] });
    await link(ada, "Comida").click();
    await button(ada, /^Go on as .Ada/).click();
    await ada.getByTestId("outcome").waitFor();
    await ada.reload();
    await button(ada, "Next").click();
    await playOn(ada, 2, ["sugar"]);
    await expect(ada.getByTestId("outcome")).toHaveText("2 of 3 right at the first try");
    await checkScreen(ada, "pupil-result", { sizes: ["phone"] });

    const ben = await ada.context().newPage();
    await ben.goto(address);
    await expect(button(ben, /^Go on as .Ada/)).toBeVisible();
    await begin(ben, address, "=Ben");
    const clue = await clueOn(ben);
    await ben.route("**/api/homework/*/run", (route) => route.abort());
    await tap(ben, FOOD[clue].typed);
    await expect(ben.getByRole("main").getByText("Your move is kept")).toBeVisible();
    await expect(ben.getByRole("log")).toContainText("Your move is kept");
    await ben.reload();
    await ben.unroute("**/api/homework/*/run");
    await expect(ben.getByTestId("outcome")).toContainText("Right!");

    await expect(page.getByRole("row", { name: /Ben under way/ })).toContainText("1/3");
    await expect(page.getByTestId("report-word").first()).toContainText(
      /el azúcar, sugar: missed by 1 of [12].*ASUCAR. \(1\)/,
    );
    await checkScreen(page, "report", BOTH);
    const rows = (await downloadCsv(page))
      .trim()
      .split("\r\n")
      .slice(1)
      .map((row) => JSON.parse(`[${row}]`));
    const labels = await page
      .locator("tbody .report-cell")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    expect([rows.map(([name]) => name), rows.flatMap((row) => row.slice(7))]).toEqual([
      ["'=Ben", "Ada"],
      labels,
    ]);
    await button(page, "Ada").click();
    await expect(page.getByRole("dialog").getByRole("img", { name: /^ASUCAR/ })).toBeVisible();
    await checkScreen(page, "report-pupil", { sizes: ["phone"] });
    await page.keyboard.press("Escape");

    await button(ada, "Practise my misses").click();
    await expect(ada.getByText("Misses: Ada")).toBeVisible();
    await checkScreen(ada, "practice-misses", { fits: true, sizes: ["phone", "sideways"] });
    await ada.goto(`${server.plainUrl}/`);
    await checkScreen(ada, "home-practice", BOTH);
    await link(ada, "1 word to practise today").click();
    await spellFoods(ada, 1);
    await expect(ada.getByText("1 of 1 known")).toBeVisible();

    await page.goto(`${server.plainUrl}/h`);
    await expect(card(page, "Comida")).toContainText("1 of 2 done");
    await checkScreen(page, "homework-list", BOTH);
    const laptop = await addDevice(page, await newBrowser(), server.plainUrl);
    await laptop.goto(`${server.plainUrl}/h`);
    await link(laptop, "Comida").click();
    await button(laptop, "Play the most missed").click();
    await expect(laptop.getByText("Its one word comes up once.")).toBeVisible();

    await ada.goto(`${address}/report`);
    await expect(ada.getByText("Only the teacher can see this")).toBeVisible();
    await page.goto(`${address}/report`);
    await page.getByLabel("Due date").fill("2026-01-05");
    await expect(page.getByRole("row", { name: /Ada done, late/ })).toBeVisible();
    await expect(page.getByText("has passed")).toBeVisible();
    await page.getByLabel("Closed").click();
    await expect(page.getByLabel("Closed")).toBeChecked();
    await laptop.goto(address);
    await expect(laptop.getByText("This homework is closed")).toBeVisible();
    await button(page, "Delete").click();
    await button(page, "Yes, delete").click();
    await expect(page.getByText("Set words, send a link")).toBeVisible();
    await ada.goto(address);
    await expect(ada.getByText("There is no homework with that code")).toBeVisible();
    await ada.goto(`${server.plainUrl}/`);
    await ada.getByLabel("Got a code?").waitFor();
    await expect(link(ada, "Comida")).toHaveCount(0);
    await ada.goto("/privacy");
    await expect(ada.getByText("deleted 90 days after")).toBeVisible();
  },
);

test("words without a clue are pointed out, a namesake is told, and a pupil finds the way back", async ({
  page,
  newBrowser,
}) => {
  await makePack(page, "Casa", "la mesa;table\nel sofá;sofa\nel espejo;\nla cama;bed");
  await link(page, "Assign").click();
  await page.getByRole("radio", { name: "Doedle" }).click();
  await expect(page.getByText(/no clue for: .el sofá. and .el espejo.$/)).toBeVisible();
  await checkScreen(page, "assign-no-clue", { sizes: ["phone"] });
  await button(page, "Create homework").click();
  const address = await page.getByTestId("homework-link").getAttribute("data-value");
  await (await begin(await newBrowser(), address, "Ben")).getByTestId("board").waitFor();

  const ben = await begin(await newBrowser(), address, "Ben");
  await expect(ben.getByRole("heading", { name: /taken, so you are .Ben 2/ })).toBeVisible();
  await checkScreen(ben, "pupil-namesake", { sizes: ["phone"] });
  await button(ben, /^Go on as/).click();
  await button(ben, "How to play").click();
  await expect(ben.getByRole("dialog")).toContainText("In the right place.");
  await ben.goto("/h");
  await link(ben, "Casa").waitFor();
  await checkScreen(ben, "homework-pupil-list", { sizes: ["phone"] });
  await link(ben, "Casa").click();
  await expect(button(ben, /^Go on as .Ben 2/)).toBeVisible();

  await expect(page.getByTestId("report-pupil")).toHaveCount(2);
  await button(page, "Merge or remove").click();
  for (const box of await page.getByRole("dialog").getByRole("checkbox").all()) await box.check();
  await checkScreen(page, "report-merge", BOTH);
  for (const name of ["Merge", "Yes, merge"]) await button(page, name).click();
  await expect(page.getByTestId("report-pupil")).toHaveText([/^Bennot begun/]);
});

test("a report on two devices never puts back an old due date, and says why one is refused", async ({
  page,
}) => {
  const address = await assign(page, "");
  const other = await page.context().newPage();
  await other.goto(`${address}/report`);
  const [here, there] = [page, other].map((each) => each.getByLabel("Due date"));
  const inDays = (days) =>
    page.evaluate((days) => new Date(Date.now() + days * 864e5).toISOString().slice(0, 10), days);
  await there.fill(await inDays(20));
  await expect(here).toHaveValue(await inDays(20));
  await here.fill(await inDays(30));
  await expect(there).toHaveValue(await inDays(30));
  await there.blur();
  await there.fill(await inDays(3000));
  await expect(other.getByRole("alert")).toContainText(
    /The due date is still .* at most two years ahead/,
  );
  await there.fill("");
  await expect(other.getByRole("alert")).toContainText("Give a whole date");
  await page.reload();
  await expect(here).toHaveValue(await inDays(30));
});

test("a pupil whose work is reset in mid-word is told", async ({ page, newBrowser }) => {
  const ada = await begin(await newBrowser(), await assign(page, ""), "Ada");
  await playOn(ada, 1);
  await ada.getByText("2 of 3").waitFor();
  await button(page, "Ada").click();
  for (const name of [/^Reset/, "Yes, reset"]) await button(page, name).click();
  await expect(page.getByRole("row", { name: /Ada not/, includeHidden: true })).toBeAttached();
  await tap(ada, FOOD[await clueOn(ada)].typed);
  await expect(ada.getByRole("alert")).toContainText("Your teacher has reset your work");
  await expect(ada.getByText("1 of 3")).toBeVisible();
});

test("Wheel as homework", JOURNEY, async ({ page, newBrowser }) => {
  const address = await assign(page, "", () => page.getByRole("radio", { name: "Wheel" }).click());
  const ada = await begin(await newBrowser(), address, "Ada");
  const { spelling } = FOOD[await clueOn(ada)];
  await checkScreen(ada, "pupil-wheel", { fits: true, sizes: ["phone", "sideways"] });
  await button(ada, "Solve").click();
  await expect(ada.getByRole("dialog")).toContainText("Hint: ");
  await ada.getByLabel("The whole phrase").fill(spelling);
  await ada.keyboard.press("Enter");
  await expect(ada.getByTestId("spelling")).toContainText(spelling);
  await expect(ada.getByRole("log")).toContainText(`You won! ${spelling}`);
  await expect(page.getByRole("img", { name: "right at the first try" })).toHaveCount(1);
  await button(ada, "Next").click();
  await expect(ada.getByText("2 of 3")).toBeVisible();
  await ada.reload();
  await expect(ada.getByTestId("score")).toHaveAttribute("data-value", "1000");
});

test("a live match has the same report, for its host alone", async ({ page, newBrowser }) => {
  await makePack(page, "Comida", "el azúcar;sugar");
  await link(page, "Room").click();
  const code = await createRoomHere(page, "Teacher");
  const [ada, ben] = [
    await joinRoom(await newBrowser(), code, "Ada"),
    await joinRoom(await newBrowser(), code, "Ben"),
  ];
  await button(page, "Start").click();
  for (const pupil of [ada, ben]) await untilOpen(pupil, "Word 1 of 1");
  await tap(ada, "AZUCAR");
  await tap(ben, "ASUCAR");
  await ben.getByText("Guess 2 of 10").waitFor();
  const [report] = await Promise.all([page.waitForEvent("popup"), link(page, "Report").click()]);
  await button(page, "End this word").click();
  await expect(report.getByTestId("report-word")).toContainText(
    "el azúcar, sugar: missed by 1 of 2",
  );
  await button(page, "Next").click();
  await button(ben, "Practise my misses").click();
  await expect(ben.getByTestId("clue")).toHaveText("sugar");
  await ada.goto(report.url());
  await expect(ada.getByText("Only the room’s host can do that")).toBeVisible();
});

test(
  "practice is exported and imported, and a pack shows how much is known",
  JOURNEY,
  async ({ page, newBrowser }) => {
    await makePack(page, "Comida", foodList(CLUES));
    await link(page, "Practise").click();
    await spellFoods(page, 2);
    await page.goto("/stats");
    const saving = page.waitForEvent("download");
    await button(page, /^Export/).click();
    const other = await newBrowser();
    await other.goto("/stats");
    await other.locator("input[type=file]").setInputFiles(await (await saving).path());
    await other.getByText("Packs with practice added").waitFor();
    await other.goto("/packs");
    await expect(card(other, "Comida")).toContainText("2 of 3 known");
  },
);

test("a homework that is gone is forgotten by the time the page says so", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["doedle:3:begun-homework:"] = '[{"code":"BCDFGH","title":"Gone","isOpen":true}]';
    const { setItem } = Storage.prototype;
    let noted = false;
    Storage.prototype.setItem = function (key, value) {
      noted ||= key.includes("begun-homework");
      setItem.call(this, key, value);
    };
    new MutationObserver(() => {
      if (document.body?.textContent.includes("There is no homework")) window.notedFirst ??= noted;
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto("/h/BCDFGH");
  await expect(page.getByText("There is no homework")).toBeVisible();
  expect(await page.evaluate(() => window.notedFirst)).toBe(true);
});
