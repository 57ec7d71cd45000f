import jsQR from "jsqr";
import { PNG } from "pngjs";
import { checkScreen, WALL } from "../support/browser/check-screen.ts";
import { button, downloadCsv, link } from "../support/browser/controls.ts";
import { foodList, makePack } from "../support/browser/packs.ts";
import { answer, spellFoods } from "../support/browser/spell.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";
import { doHomework, PACK, someoneAt, withCard } from "../support/school.ts";

const BOTH = { sizes: ["phone", "laptop"] };
const PHONE = { viewport: { width: 360, height: 640 } };
const LONG = "María del Carmen Fernández de Córdoba";

/** Gives each pupil's card by their name, and leaves the page on the cards. */
async function createClass(page, name, list, origin = "") {
  await page.goto(`${origin}/c`);
  await page.getByLabel("Class name").fill(name);
  if (typeof list === "string") await page.getByLabel("Pupils").fill(list);
  else await page.locator("input[type=file]").setInputFiles(list);
  await page.getByTestId("names-read").waitFor();
  await checkScreen(page, "class-new", BOTH);
  await button(page, "Create class").click();
  await button(page, "Pupil cards").click();
  const cards = page.getByTestId("pupil-card");
  await cards.first().waitFor();
  return Object.fromEntries(
    await cards.evaluateAll((all) =>
      all.map((card) => [card.querySelector("h3").textContent, card.dataset.value]),
    ),
  );
}

async function typeCode(page, code, origin = "") {
  await page.goto(`${origin}/`);
  await page.getByLabel("Got a code?").fill(code);
  await button(page, "Go").click();
}

const greeting = (page) => page.getByTestId("pupil-home").getByRole("heading");

test(
  "two children do a class's homework on one tablet, and the teacher mends a word",
  JOURNEY,
  async ({ page, newBrowser, server }) => {
    test.slow();
    const origin = server.plainUrl;
    await makePack(page, "Comida", foodList(["sugar", "bread"]), origin);
    const cards = await createClass(page, "3B", `Elia, Ella, =Ben, <b>Al</b>, ${LONG}`, origin);
    expect(Object.keys(cards).toSorted()).toEqual(["<b>Al</b>", "=Ben", "Elia", "Ella", LONG]);
    await checkScreen(page, "class-cards", BOTH);
    const qr = PNG.sync.read(
      await page
        .getByTestId("pupil-card")
        .filter({ hasText: "Ella" })
        .getByRole("img")
        .screenshot(),
    );
    const scanned = jsQR(new Uint8ClampedArray(qr.data), qr.width, qr.height).data;
    const classPage = page.url();
    await button(page, "Set homework").click();
    await link(page, "Comida").click();
    await expect(page.getByRole("checkbox", { name: "3B" })).toBeChecked();
    await checkScreen(page, "class-assign", BOTH);
    await button(page, "Create homework").click();
    const address = await page.getByTestId("homework-link").getAttribute("data-value");

    const tablet = await newBrowser(PHONE);
    await tablet.goto(address);
    await expect(tablet.getByText("This is for a class")).toBeVisible();
    await expect(tablet.locator("body")).not.toContainText("Elia");
    await checkScreen(tablet, "class-card-needed", { sizes: ["phone"] });
    await tablet.getByLabel("Your card’s code").fill(cards.Elia.toLowerCase());
    await button(tablet, "That’s me").click();
    await button(tablet, "Start the test").click();
    await spellFoods(tablet, 3, { sugar: "el azucar" });
    await expect(tablet.getByTestId("outcome")).toHaveText("1 of 2 right at the first try");
    await button(tablet, "Practise my misses").click();
    await tablet.getByTestId("clue").waitFor();

    await tablet.goto(scanned);
    await expect(greeting(tablet)).toContainText("Ella");
    expect(tablet.url()).toBe(`${origin}/`);
    await expect(link(tablet, /Comida/)).toBeVisible();
    await expect(link(tablet, /to practise/)).toHaveCount(0);
    await checkScreen(tablet, "class-home", BOTH);
    await button(tablet, "Elia").click();
    await expect(greeting(tablet)).toContainText("Elia");
    await expect(link(tablet, "1 word to practise today")).toBeVisible();
    await link(tablet, /All my work/).click();
    await expect(link(tablet, /Comida Done/)).toBeVisible();
    await checkScreen(tablet, "class-own", { sizes: ["phone"] });

    const elia = page.getByTestId("report-pupil").filter({ hasText: "Elia" });
    await expect(elia).toHaveAttribute("data-value", "1");
    await checkScreen(page, "class-report", BOTH);
    await button(page, "Correct or drop el azúcar").click();
    await page.getByRole("textbox", { name: "Word" }).fill("el azucar");
    await checkScreen(page, "class-correct", BOTH);
    await button(page, "Save the correction").click();
    await expect(elia).toHaveAttribute("data-value", "2");

    await page.goto(classPage);
    await expect(page.getByTestId("markbook-pupil").filter({ hasText: "Elia" })).toContainText(
      "2/2",
    );
    const rows = (await downloadCsv(page))
      .trim()
      .split("\r\n")
      .slice(1)
      .map((row) => JSON.parse(`[${row}]`));
    expect(rows).toContainEqual(["Elia", 100, "", 0, 0, 100]);
    expect(rows).toContainEqual(["'=Ben", "", "", 0, 0, ""]);

    await button(page, "Pupils").click();
    await button(page, "Edit Elia").click();
    await checkScreen(page, "class-pupil", BOTH);
    for (const name of ["Replace card", "Yes, replace"]) await button(page, name).click();
    await expect(page.getByRole("main").getByRole("status").first()).toContainText(
      "Print it under Pupil cards",
    );
    await checkScreen(page, "class-pupils", BOTH);
    await tablet.goto(`${origin}/`);
    await expect(tablet.getByText("Your card no longer works")).toBeVisible();
    await typeCode(tablet, cards.Elia, origin);
    await expect(tablet.getByRole("alert")).toContainText("the card has been replaced");
  },
);

test("a lesson has its pupils by name, shows who is missing, and joins the markbook", async ({
  page,
  newBrowser,
}) => {
  await makePack(page, "Comida", "el pan;bread");
  const file = {
    name: "3B.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(
      `Nr;Nachname;Vorname\r\n1;Müller;Jürgen\r\n2;de Córdoba;María del Carmen Fernández\r\n3;Okri;Ben`,
      "latin1",
    ),
  };
  const cards = await createClass(page, "3B", file);
  await button(page, "Open a lesson").click();
  await link(page, "Comida").click();
  await button(page, "Create room").click();
  await expect(page.getByTestId("missing")).toHaveAttribute("data-value", "3");
  const room = page.url();

  const [first, second] = [await newBrowser(PHONE), await newBrowser(PHONE)];
  await typeCode(first, cards["Jürgen Müller"]);
  await link(first, "Join the lesson").click();
  await expect(page.getByTestId("missing")).toHaveAttribute("data-value", "2");
  await second.goto(`${room}/screen`);
  await expect(second.getByText("only for the pupils of its class")).toBeVisible();
  await second.goto(room);
  await expect(second.getByText("Ask your teacher to open the door")).toBeVisible();
  await page.getByLabel("Open the door").click();
  await button(second, LONG).waitFor();
  await checkScreen(second, "lesson-door", { sizes: ["phone"] });
  for (const name of [LONG, "Yes, that’s me"]) await button(second, name).click();
  await expect(page.getByTestId("missing")).toHaveText(/Missing \(1\): .Ben Okri.$/);
  await checkScreen(page, "lesson-lobby", BOTH);
  const screen = await page.context().newPage();
  await screen.goto(`${room}/screen`);
  await expect(screen.getByText(LONG)).toBeVisible();
  await checkScreen(screen, "lesson-screen", WALL);

  await button(page, "Start").click();
  await answer(first, "el pan");
  await answer(second, "el pam");
  await button(page, "Next").click();
  await second.getByTestId("ranking").waitFor();
  await checkScreen(second, "lesson-results", { sizes: ["phone"] });
  await checkScreen(screen, "lesson-screen-results", WALL);
  await checkScreen(page, "lesson-host-results", BOTH);
  for (const name of ["End the lesson", "Yes, end it"]) await button(page, name).click();
  await expect(page.getByTestId("markbook-pupil")).toHaveText([/absent/, /1\/1/, /0\/1/]);
  for (const each of [first, screen])
    await expect(each.getByText("The lesson is over")).toBeVisible();
  await link(page, /Lesson: Comida/).click();
  await expect(page.getByTestId("report-word")).toContainText("el pam");
  await checkScreen(page, "lesson-record", BOTH);
  await button(page, LONG).click();
  for (const name of ["Count as absent", "Yes, delete"]) await button(page, name).click();
  await expect(page.getByTestId("report-pupil")).toHaveText([
    /absent–/,
    /Müllerdone1\/1/,
    /absent–/,
  ]);
});

test("six weeks show who falls behind and what to set again, print, and pass to a colleague", async ({
  page,
  newBrowser,
  server,
}) => {
  test.slow();
  const names = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", LONG];
  const cards = await createClass(page, "Year 3 Spanish", names.join("\n"));
  const pages = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;
  for (const format of ["A4", "Letter"]) expect(pages(await page.pdf({ format }))).toBe(2);
  await expect(page.locator(".card-page").first().getByTestId("pupil-card")).toHaveCount(8);
  const code = page.url().slice(-8);
  const teacher = someoneAt(
    server.url,
    await page.evaluate(() => JSON.parse(localStorage["doedle:3:token:"])),
  );
  const pupils = await Promise.all(names.map((name) => withCard(server.url, cards[name])));
  const now = await page.evaluate(() => Date.now());
  for (let week = 1; week <= 6; week++) {
    const at = now + (week - 5.5) * 7 * 864e5;
    const due = { date: new Date(at).toISOString().slice(0, 10), at: now + 864e5 + week };
    const task = {
      title: `Week ${week}: food and weather`,
      game: "spell",
      settings: { study: false },
      due,
      classes: [code],
    };
    const { code: work } = await teacher.homework.create({ ...task, pack: PACK });
    const missedBy = (id) => (id === 1 && week > 3 ? ["sun", "bread"] : id > 5 ? ["sun"] : []);
    await Promise.all(
      pupils.map((pupil, id) => (id !== 2 || week < 4) && doHomework(pupil, work, missedBy(id))),
    );
    if (week < 6) await teacher.homework.order(work, { type: "close", closed: true });
  }
  await page.reload();
  await expect(page.getByTestId("falling-behind")).toContainText(/Ben.*falling.*Cy.*missing/);
  await checkScreen(page, "class-markbook", { sizes: ["phone", "laptop", "projector"] });
  await page.getByTestId("falling-behind").getByRole("link", { name: "Ben" }).click();
  await expect(page.getByRole("row")).toHaveCount(7);
  await expect(page.getByRole("main")).not.toContainText("Ada");
  await checkScreen(page, "class-record", BOTH);
  expect(pages(await page.pdf({ format: "A4" }))).toBe(1);
  await page.goBack();
  await expect(page.getByTestId("hard-words")).toContainText("el sol");
  await button(page, "Set these again").click();
  await expect(page.getByTestId("report-word")).toHaveText([/el sol/]);

  await page.goto(`/c/${code}`);
  await expect(page.getByTestId("hard-words")).toContainText("All of these are set again");
  await button(page, "Manage").click();
  await button(page, "Add a teacher").click();
  const colleague = await newBrowser();
  await colleague.goto(
    await page.getByRole("textbox", { name: "Link for the teacher" }).inputValue(),
  );
  await colleague.getByLabel("Your name").fill("Mr Ray");
  await checkScreen(colleague, "class-invited", { sizes: ["phone"] });
  await button(colleague, "Join as a teacher").click();
  await expect(colleague.getByTestId("markbook-pupil")).toHaveCount(names.length);
  await page.reload();
  await button(page, "Manage").click();
  await checkScreen(page, "class-manage", BOTH);
  for (const name of ["Hand over", "Yes, hand over", "Leave the class", "Yes, leave"])
    await button(page, name).click();
  await expect(button(page, "Create class")).toBeVisible();
  await expect(link(page, "Year 3 Spanish")).toHaveCount(0);
});

test("a card never falls to a teacher's own profile, nor to a namesake without asking", async ({
  page,
}) => {
  const { Ben: first } = await createClass(page, "3A", "Ben");
  const { Ben: second } = await createClass(page, "3B", "Ben");
  await typeCode(page, first);
  await expect(page.getByText("A teacher uses this device")).toBeVisible();
  await button(page, /^Go on as/).click();
  await expect(link(page, /All my work in .3A/)).toBeVisible();
  await typeCode(page, second);
  await checkScreen(page, "class-namesake", { sizes: ["phone"] });
  await button(page, "No, that is someone else").click();
  await expect(link(page, /All my work/)).toHaveText([/3B/]);
  await page.goto("/c");
  await expect(page.getByText("Are you a pupil?")).toBeVisible();
});

test("one card after another is taken in one visit, also after a slip", async ({
  page,
  newBrowser,
}) => {
  const { Mia, Olek } = await createClass(page, "2C", "Mia, Olek");
  await link(page, "Back").click();
  await link(page, "Home").click();
  await link(page, /^2C/).click();
  await expect(button(page, "Pupil cards")).toBeVisible();

  const tablet = await newBrowser(PHONE);
  const type = async (code) => {
    await tablet.getByLabel("Got a code?").fill(code);
    await button(tablet, "Go").click();
  };
  await tablet.goto("/");
  await type(Mia.slice(0, -1) + (Mia.endsWith("7") ? "9" : "7"));
  await expect(tablet.getByText("That code does not work")).toBeVisible();
  await link(tablet, "Home").last().click();
  for (const [name, code] of Object.entries({ Mia, Olek })) {
    await type(code);
    await expect(greeting(tablet)).toContainText(name);
  }
});

test("on a slow network, a form's button stays where it first appears", async ({ page }) => {
  await createClass(page, "3B", "Elia, Ella");
  await page.route(/\/api\/classes|\/assets\//, (route) => setTimeout(() => route.continue(), 200));
  for (const [path, name] of [
    ["/h?new", "Create homework"],
    ["/r", "Create room"],
  ]) {
    await page.goto(path, { waitUntil: "commit" });
    const first = await page.waitForFunction(
      (name) =>
        [...document.querySelectorAll("button")]
          .find(({ textContent }) => textContent === name)
          ?.getBoundingClientRect().top,
      name,
    );
    await expect(page.getByRole("checkbox", { name: "3B" })).toBeVisible();
    await page.waitForLoadState("networkidle");
    expect.soft((await button(page, name).boundingBox()).y, name).toBe(await first.jsonValue());
  }
});
