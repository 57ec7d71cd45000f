import { readFileSync } from "node:fs";
import { checkScreen } from "./support/check-screen.ts";
import { currentWord, guessInMatch, joinRoom, untilOpen } from "./support/room.ts";
import { guess, marksOf, playWheel, secretWord } from "./support/solo.ts";
import { expect, test } from "./support/test.ts";

const HINTS = { LYNX: "tufted ears", QUOKKA: "always smiling", PANGOLIN: "wears scales" };
const ANIMALS = Object.entries(HINTS)
  .map((pair) => pair.join(" - "))
  .concat("polar bear - lives on the ice")
  .join("\n");
const PHONE_AND_LAPTOP = { sizes: ["phone", "laptop"] };

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name });
const card = (page, name) => page.getByRole("article", { name, exact: true });
const words = (page) => page.locator(".pack-word > bdi");
const skipped = (page) => page.getByRole("region", { name: "Skipped rows" }).getByRole("listitem");
const adder = (page) => page.getByRole("region", { name: "Add an entry" });

/** Different made-up words of five letters, in an order that does not compress well. */
function manyWords(count) {
  return Array.from({ length: count }, (_, index) =>
    [...(26 ** 4 + ((index * 1_000_003) % (25 * 26 ** 4))).toString(26)]
      .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))
      .join(""),
  );
}

function chooseFile(page, name, content) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  return page.locator("input[type=file]").setInputFiles(file);
}

async function save(page, name) {
  await page.getByLabel("Name of the pack").fill(name);
  await button(page, "Save pack").click();
  await expect(card(page, name)).toBeVisible();
}

async function makePack(page, name, text = ANIMALS, origin = "") {
  await page.goto(`${origin}/packs`);
  await page.getByLabel("Or paste your words").fill(text);
  await button(page, "Preview").click();
  await save(page, name);
}

async function addEntry(page, word) {
  await adder(page).getByLabel("Word or phrase").fill(word);
  await button(page, "Add").click();
}

async function download(page, name, format) {
  await button(card(page, name), "Export").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    link(page, `Download ${format}`).click(),
  ]);
  await page.keyboard.press("Escape");
  return [file.suggestedFilename(), readFileSync(await file.path())];
}

/** Tries to close the page, and stays. Resolves once the browser has asked. */
async function expectLeavingAsks(page) {
  const [dialog] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
}

test("previews a Windows-1252 file, and reads it again as the user says", async ({ page }) => {
  await page.goto("/packs");
  await button(page, "Preview").click();
  await expect(page.getByRole("alert")).toContainText("Paste or type some words");
  await checkScreen(page, "packs-empty");
  const rows = "Käse;Essen\nBrötchen;Essen\nGroßer Bär;Tiere\nLöwe;Tiere\nkäse;Essen\n1984;Essen";
  await chooseFile(page, "Woche 3.csv", Buffer.from(rows, "latin1"));

  await expect(words(page)).toHaveText(["KÄSE", "BRÖTCHEN", "GROSSER BÄR", "LÖWE"]);
  await expect(page.getByText("Table · WINDOWS-1252")).toBeVisible();
  await expect(page.getByLabel("Name of the pack")).toHaveValue("Woche 3");
  await expect(page.locator(".pack-game")).toHaveText([/4 entries/, /3 words/, /3 words/]);
  await expect(skipped(page)).toHaveText([/Line 5käseA duplicate/, /Line 61984Nothing to guess/]);
  await checkScreen(page, "packs-preview");

  await page.getByLabel("Wheel only").check();
  await expect(words(page)).toHaveText(["GROSSER BÄR"]);
  await page.getByLabel("All", { exact: true }).check();
  await page.getByLabel("English").check();
  await expect(words(page).first()).toHaveText("KASE");
  await page.getByLabel("First row names the columns").check();
  await expect(words(page).first()).toHaveText("BROTCHEN");
  await page.getByLabel("Essen", { exact: true }).selectOption("Word or phrase");
  await expect(words(page)).toHaveText(["ESSEN", "TIERE"]);
  await page.getByLabel("Essen", { exact: true }).selectOption("Not used");
  await expect(page.getByText("There is nothing to play yet")).toBeVisible();
  await expect(button(page, "Save pack")).toBeDisabled();
});

test("takes a dropped workbook, and another of its sheets", async ({ page }) => {
  await page.goto("/packs");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "class.xlsx"));
      return transfer;
    },
    [...readFileSync("src/packs/fixtures/openpyxl.xlsx")],
  );
  await page.getByRole("heading", { name: "New pack" }).dispatchEvent("drop", { dataTransfer });
  await expect(words(page)).toHaveText(["LÖWE", "BÄR", "KÄSE", "TRUE"]);
  await expect(skipped(page)).toHaveText([/Read me/, /Line 2Woche 3/, /Line 8/]);
  await page.getByLabel("Sheet").selectOption("Read me");
  await expect(words(page)).toHaveText(["CLASS 4 WORDS"]);
  await save(page, "Class 4");
  await expect(page.getByText("need single words of 4 to 8 letters")).toBeVisible();
  await expect(page.locator("a.pack-game")).toHaveText(["Wheel 1 entry"]);
});

test("says why a file is refused", async ({ page }) => {
  await page.goto("/packs");
  for (const [content, message] of [
    [Buffer.alloc(5 * 1024 * 1024 + 1, "a"), "larger than 5 MB"],
    ["cat\n".repeat(100_001), "more than 100,000 entries"],
    ["%PDF-1.7", "This is a PDF"],
  ]) {
    await chooseFile(page, "list", content);
    await expect(page.getByRole("status")).toContainText(message);
    await link(page, "Back to your packs").click();
  }
});

test("pages a long paste, and says that it is too large for a room or a link", async ({ page }) => {
  const all = manyWords(12_000);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/packs");
  await page.getByLabel("Or paste your words").click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), all.join("\n"));
  await page.keyboard.press("ControlOrMeta+V");
  await expect(words(page)).toHaveCount(12);
  await button(page, "Previous page").click();
  await expect(words(page).last()).toHaveText(all.at(-1).toUpperCase());
  await save(page, "Long");
  await expect(page.getByText("up to 5,000 words, and this pack has 12,000")).toBeVisible();
  await expect(link(page, "Room")).toHaveCount(0);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("too large for a link");
  await expect(link(page, "Download JSON")).toBeVisible();
  await checkScreen(page, "packs-too-large", PHONE_AND_LAPTOP);
});

test("adds, changes, finds and deletes entries, and renames the pack", async ({ page }) => {
  await makePack(page, "Animals");
  await link(page, "Edit").click();
  await addEntry(page, "lynx");
  await expect(page.getByRole("alert")).toContainText("A duplicate");
  await expect(adder(page).getByLabel("Word or phrase")).toHaveValue("lynx");
  await adder(page).getByLabel("Hint").fill("Otters <b>swim</b>");
  await addEntry(page, "otter");
  await expect(page.getByRole("listitem").first()).toContainText("___ <b>swim</b>");

  await button(page, "Change LYNX").click();
  await expect(page.getByRole("dialog").getByLabel("Word or phrase")).toBeFocused();
  await page.getByRole("dialog").getByLabel("Word or phrase").fill("bobcat");
  await checkScreen(page, "packs-change", PHONE_AND_LAPTOP);
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await button(page, "Save").click();
  await expect(words(page).nth(1)).toHaveText("BOBCAT");
  await expect(button(page, "Undo")).toHaveCount(0);

  await button(page, "Delete QUOKKA").click();
  await button(page, "Delete PANGOLIN").click();
  await expect(words(page)).toHaveCount(3);
  await checkScreen(page, "packs-edit");
  await button(page, "Undo").click();
  await page.getByLabel("Name of the pack").fill("Zoo");
  await button(page, "Rename").click();
  await expect(card(page, "Zoo")).toBeVisible();

  await page.reload();
  await expect(words(page)).toHaveText(["OTTER", "BOBCAT", "PANGOLIN", "POLAR BEAR"]);
  await page.getByLabel("Search").fill("Scales");
  await expect(words(page)).toHaveText(["PANGOLIN"]);
});

test("keeps what was typed when the user leaves, and asks before closing", async ({ page }) => {
  await makePack(page, "Animals");
  await page.getByLabel("Or paste your words").fill("half a list");
  await link(page, "Edit").click();
  await adder(page).getByLabel("Hint").fill("half a hint");
  await page.goBack();
  await link(page, "Home").click();
  await link(page, "Word packs").click();
  await expect(page.getByLabel("Or paste your words")).toHaveValue("half a list");
  await link(page, "Edit").click();
  await expect(adder(page).getByLabel("Hint")).toHaveValue("half a hint");
  await expectLeavingAsks(page);
});

test("undoes the deletion of packs, the last one first", async ({ page }) => {
  await makePack(page, "Sayings", "Better late than never\nEasy come, easy go");
  await makePack(page, "Animals");
  await checkScreen(page, "packs-list");
  for (const name of ["Animals", "Sayings"]) await button(card(page, name), "Delete").click();
  await expect(page.getByRole("article")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(button(page, "Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(card(page, "Sayings")).toBeVisible();
  await expect(page.locator(".pack-undo")).toContainText("Animals");
  await page.reload();
  await expect(page.getByRole("article")).toHaveText([/Sayings2 entries/]);
});

test("two tabs keep each other's changes", async ({ page, context }) => {
  await makePack(page, "Animals");
  await link(page, "Edit").click();
  const other = await context.newPage();
  await other.goto(page.url());
  await Promise.all([addEntry(page, "otter"), addEntry(other, "heron")]);
  for (const tab of [page, other]) {
    await expect(words(tab)).toHaveCount(6);
    await button(tab, "Change LYNX").click();
    await tab
      .getByRole("dialog")
      .getByLabel("Hint")
      .fill(tab === page ? "first" : "second");
  }
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(other, "Save").click();
  await expect(other.getByRole("alert")).toContainText("LYNX · first");
  await button(other, "Save").click();
  await expect(page.getByText("second")).toBeVisible();

  await other.goto("/packs");
  await button(other, "Delete").click();
  await expect(page.getByText("deleted in another tab")).toBeVisible();
  await checkScreen(page, "packs-gone", PHONE_AND_LAPTOP);
  await button(page, "Bring it back").click();
  await expect(card(other, "Animals")).toContainText("6 entries");
});

test("says that a pack was not saved, and still exports it", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await makePack(page, "Animals");
  await expect(card(page, "Animals").getByRole("alert")).toContainText("did not save");
  await checkScreen(page, "packs-unsaved", PHONE_AND_LAPTOP);
  expect(String(await download(page, "Animals", "JSON"))).toContain("QUOKKA");
  await expectLeavingAsks(page);
});

test("export and then import changes nothing", async ({ page, newBrowser }) => {
  await makePack(
    page,
    "Mad",
    'Ord;Kategori;Ledetråd\nrødgrød;Dessert;=1+1\næble;Frugt;"Rød; rund"',
  );
  const json = await download(page, "Mad", "JSON");
  const csv = await download(page, "Mad", "CSV");
  expect([json[0], csv[0]]).toEqual(["Mad.json", "Mad.csv"]);
  for (const file of [json, csv]) {
    const other = await newBrowser();
    await other.goto("/packs");
    await chooseFile(other, ...file);
    await button(other, "Save pack").click();
    expect(await download(other, "Mad", "JSON")).toEqual(json);
  }
});

test("a link opens in a new browser, also on plain HTTP", async ({ page, newBrowser, server }) => {
  await makePack(page, "Animals");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("opens on this computer only");
  await checkScreen(page, "packs-share", PHONE_AND_LAPTOP);
  const address = await page.getByRole("textbox", { name: "Link to the pack" }).inputValue();
  const plain = address.replace(server.url, server.plainUrl);

  const friend = await newBrowser();
  await friend.goto(plain.slice(0, -10));
  await expect(friend.getByRole("status")).toContainText("cut off");
  await checkScreen(friend, "packs-refused", PHONE_AND_LAPTOP);
  await link(friend, "Back to your packs").click();
  await expect(friend.getByRole("heading", { name: "New pack" })).toBeVisible();
  await friend.goto(plain);
  await expect(words(friend)).toHaveText(["LYNX", "QUOKKA", "PANGOLIN", "POLAR BEAR"]);
  await checkScreen(friend, "packs-shared", PHONE_AND_LAPTOP);
  await button(friend, "Save pack").click();
  await button(card(friend, "Animals"), "Share").click();
  await expect(friend.getByRole("textbox", { name: "Link to the pack" })).toHaveValue(plain);
  await expect(friend.getByRole("dialog")).not.toContainText("this computer only");
});

test("a pack plays in Wheel", async ({ page }) => {
  await makePack(page, "Arctic", "Word,Category,Hint\npolar bear,Animals,lives on the ice");
  await link(page, "Wheel").click();
  await expect(page.getByTestId("category")).toContainText("Animals");
  await expect(page.getByText("Hint: lives on the ice")).toBeVisible();
  await expect(page.locator("[data-letter]")).toHaveCount(9);
  await playWheel(page, { toWin: true });
  await expect(page.getByTestId("outcome")).toContainText("POLAR BEAR");
});

test("a pack plays in solo Doedle, with its lengths, hints and any letters", async ({ page }) => {
  await makePack(page, "Animals");
  await link(page, "Doedle").click();
  await page.getByTestId("board").waitFor();
  await button(page, "Settings").click();
  await page.getByLabel("Accept any letters as a guess").check();
  await page.keyboard.press("Escape");
  await page.reload();
  const played = [];
  while (played.length < 3) {
    await expect.poll(async () => played.includes(await secretWord(page))).toBe(false);
    const word = await secretWord(page);
    await expect(page.getByText(`Hint: ${HINTS[word]}`)).toBeVisible();
    await expect(page.getByTestId("row").first().locator(".tile")).toHaveCount(word.length);
    await guess(page, "Z".repeat(word.length));
    await expect.poll(() => marksOf(page, 0)).toBe("-".repeat(word.length));
    await guess(page, word);
    played.push(word);
  }
  await expect(page.getByTestId("outcome")).toBeVisible();
  expect(played.sort()).toEqual(Object.keys(HINTS).sort());
});

test("a pack plays in a room, and guests are not sent it", async ({ page, newBrowser, server }) => {
  await makePack(page, "Animals");
  await link(page, "Room").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Ada");
  await button(page, "Create room").click();
  const code = await page.getByTestId("room-code").textContent();
  const guest = await newBrowser();
  let received = "";
  guest.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      received += payload;
    }),
  );
  await joinRoom(guest, code, "Ben");
  await page.getByLabel("Show hints").click();
  await page.getByLabel("Accept any letters as a guess").click();
  await expect(guest.getByText("Accept any letters as a guess")).toBeVisible();
  await button(page, "Start").click();

  const played = [];
  for (const number of [1, 2]) {
    await untilOpen(guest, `Word ${number}`);
    const word = currentWord(server, code);
    await expect(guest.getByText(`Hint: ${HINTS[word]}`)).toBeVisible();
    await expect(guest.getByTestId("row").first().locator(".tile")).toHaveCount(word.length);
    await guessInMatch(guest, "Z".repeat(word.length));
    expect(
      Object.keys(HINTS)
        .filter((text) => received.includes(text))
        .sort(),
    ).toEqual(played);
    await guessInMatch(guest, word);
    played.push(word);
  }
  expect(played[0].length).not.toBe(played[1].length);
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("every screen fits", async ({ page }) => {
    await page.goto("/packs");
    await chooseFile(page, "Klasse 4.xlsx", readFileSync("src/packs/fixtures/openpyxl.xlsx"));
    await expect(words(page)).toHaveCount(4);
    await checkScreen(page, "packs-de-preview", PHONE_AND_LAPTOP);
    await button(page, "Paket speichern").click();
    await expect(card(page, "Woche 3")).toBeVisible();
    await checkScreen(page, "packs-de-list", PHONE_AND_LAPTOP);
    await link(page, "Ändern").click();
    await button(page, "BÄR löschen").click();
    await expect(button(page, "Rückgängig")).toBeVisible();
    await checkScreen(page, "packs-de-edit", PHONE_AND_LAPTOP);
  });
});
