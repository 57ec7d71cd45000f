import { readFileSync } from "node:fs";
import { checkScreen } from "../support/browser/check-screen.ts";
import { button, link } from "../support/browser/controls.ts";
import { card, makePack, save } from "../support/browser/packs.ts";
import {
  createRoomHere,
  currentWord,
  guessInMatch,
  joinRoom,
  untilOpen,
} from "../support/browser/room.ts";
import { guess, marksOf, playWheel, secretWord } from "../support/browser/solo.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

const HINTS = { LYNX: "tufted ears", QUOKKA: "always smiling", PANGOLIN: "wears scales" };
const SINGLE_WORDS = Object.entries(HINTS)
  .map((pair) => pair.join(" - "))
  .join("\n");
const ANIMALS = `${SINGLE_WORDS}\npolar bear - lives on the ice`;
const PHONE_AND_LAPTOP = { sizes: ["phone", "laptop"] };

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
  // Chromium may crash when a context is closed just after this dialog was dismissed.
  await Promise.all([page.waitForEvent("close"), dialog.accept()]);
}

test(
  "previews a Windows-1252 file, and reads it again as the user says",
  JOURNEY,
  async ({ page }) => {
    await page.goto("/packs");
    await button(page, "Preview").click();
    await expect(page.getByRole("alert")).toContainText("Paste or type some words");
    await checkScreen(page, "packs-empty");
    const rows = "Käse;Essen\nBrötchen;Essen\nGroßer Bär;Tiere\nLöwe;Tiere\nKäse;Essen\n1984;Essen";
    await chooseFile(page, "Woche 3.csv", Buffer.from(rows, "latin1"));

    await expect(words(page)).toHaveText(["Käse", "Brötchen", "Großer Bär", "Löwe"]);
    await expect(page.getByLabel("Encoding")).toHaveValue("windows-1252");
    await expect(page.getByLabel("Name of the pack")).toHaveValue("Woche 3");
    await expect(page.locator(".pack-game")).toHaveText([
      /4 entries/,
      /4 entries/,
      /4 words/,
      /4 words/,
    ]);
    await expect(skipped(page)).toHaveText([
      /Line 5Käse · EssenA duplicate/,
      /Line 61984 · EssenNothing to guess/,
    ]);
    await checkScreen(page, "packs-preview");

    await page.getByLabel("In which language?").selectOption("English");
    await page.getByLabel("First row names the columns").check();
    await page.getByLabel("Name of the pack").fill("Kept");
    await expect(words(page).first()).toHaveText("Brötchen");
    await page.reload();
    await expect(words(page).first()).toHaveText("Brötchen");
    await expect(page.getByLabel("In which language?")).toHaveValue("en");
    await expect(page.getByLabel("Name of the pack")).toHaveValue("Kept");
    await page.getByLabel("Essen", { exact: true }).selectOption("Word or phrase");
    await expect(words(page)).toHaveText(["Essen", "Tiere"]);
    await page.getByLabel("Essen", { exact: true }).selectOption("Not used");
    await expect(page.getByText("There is nothing to play yet")).toBeVisible();
    await expect(button(page, "Save pack")).toBeDisabled();
  },
);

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
  await expect(words(page)).toHaveText(["Löwe", "Bär", "Käse", "TRUE"]);
  await expect(skipped(page)).toHaveText([/Read me/, /Line 2Woche 3/, /Line 8/]);
  await page.getByLabel("Sheet").selectOption("Read me");
  await expect(words(page)).toHaveText(["Class 4 words"]);
  await save(page, "Class 4");
  await expect(page.locator("a.pack-game")).toHaveText([
    "Spell 1 entry",
    "Wheel 1 entry",
    "Doedle 1 word",
    "Room 1 word",
  ]);
});

test("a pack's Room button counts for the game that the room starts with", async ({ page }) => {
  await makePack(
    page,
    "Family",
    "Who left all the lights on\nAre we nearly there yet\nThe good kitchen scissors\nToast",
  );
  await link(page, "Room 4 entries").click();
  await expect(page.getByText("Wheel plays 4 of its 4 entries.")).toBeVisible();
  await page.getByRole("radio", { name: "Doedle" }).check();
  await expect(page.getByText("Doedle plays 1 of its 4 entries.")).toBeVisible();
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
  await expect(words(page).last()).toHaveText(all.at(-1));
  await save(page, "Long");
  await expect(page.getByText("up to 5,000 words, and this pack has 12,000")).toBeVisible();
  await expect(link(page, "Room")).toHaveCount(0);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("too large for a link");
  await expect(link(page, "Download JSON")).toBeVisible();
  await checkScreen(page, "packs-too-large", PHONE_AND_LAPTOP);
});

test("adds, changes, finds and deletes entries, and renames the pack", async ({ page }) => {
  await makePack(page, "Animals", ANIMALS);
  await link(page, "Edit").click();
  await adder(page).getByLabel("Hint").fill(HINTS.LYNX);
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
  await expect(words(page).nth(1)).toHaveText("bobcat");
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
  await expect(words(page)).toHaveText(["otter", "bobcat", "PANGOLIN", "polar bear"]);
  await page.getByLabel("Search").fill("Scales");
  await expect(words(page)).toHaveText(["PANGOLIN"]);
});

test("undoes a change that was made before the one ahead of it was saved", async ({ page }) => {
  await makePack(page, "Animals", ANIMALS);
  await link(page, "Edit").click();
  await expect(words(page)).toHaveCount(4);
  await page.evaluate(() => {
    const held = new Promise((release) => Object.assign(window, { release }));
    void navigator.locks.request("doedle-records", () => held);
  });
  await button(page, "Delete LYNX").press("Enter");
  await button(page, "Delete QUOKKA").press("Enter");
  await page.getByLabel("Language of the words").selectOption("de");
  await page.getByLabel("Language of the words").selectOption("fr");
  await page.evaluate(() => window.release());
  await expect(page.getByLabel("Language of the words")).toHaveValue("fr");
  await expect(words(page).first()).toHaveAttribute("lang", "fr");

  const undo = () => button(page, "Undo").press("Enter");
  await undo();
  await expect(words(page).first()).toHaveAttribute("lang", "de");
  await undo();
  await expect(words(page).first()).toHaveAttribute("lang", "en");
  await undo();
  await expect(words(page)).toHaveText(["QUOKKA", "PANGOLIN", "polar bear"]);
  await undo();
  await expect(words(page)).toHaveText(["LYNX", "QUOKKA", "PANGOLIN", "polar bear"]);
});

test("keeps what was typed when the user leaves, and asks before closing", async ({ page }) => {
  await makePack(page, "Animals", ANIMALS);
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
  await makePack(page, "Animals", ANIMALS);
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
  await makePack(page, "Animals", ANIMALS);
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
  await makePack(page, "Animals", ANIMALS);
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
  await makePack(page, "Animals", ANIMALS);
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
  await expect(words(friend)).toHaveText(["LYNX", "QUOKKA", "PANGOLIN", "polar bear"]);
  await checkScreen(friend, "packs-shared", PHONE_AND_LAPTOP);
  await button(friend, "Save pack").click();
  await expect(card(friend, "Animals")).toBeVisible();
  await friend.goto(plain);
  await button(friend, "Save pack").click();
  await expect(friend).toHaveURL(/\/packs$/);
  await expect(friend.getByRole("article")).toHaveCount(1);
  await button(card(friend, "Animals"), "Share").click();
  await expect(friend.getByRole("textbox", { name: "Link to the pack" })).toHaveValue(plain);
  await expect(friend.getByRole("dialog")).not.toContainText("this computer only");
});

test("a pack plays in Wheel", JOURNEY, async ({ page }) => {
  await makePack(page, "Arctic", "Word,Category,Hint\npolar bear,Animals,lives on the ice");
  await link(page, "Wheel").click();
  await expect(page.getByTestId("category")).toContainText("Animals");
  await expect(page.getByText("Hint: lives on the ice")).toBeVisible();
  await expect(page.locator("[data-letter]")).toHaveCount(9);
  await playWheel(page, { toWin: true });
  await expect(page.getByTestId("spelling")).toHaveText("polar bear, lives on the ice");
  await expect(page.getByText("That was the whole pack.")).toBeVisible();
  await checkScreen(page, "wheel-pack-end", { fits: true });
});

test(
  "a pack plays in solo Doedle, with its lengths, hints and any letters",
  JOURNEY,
  async ({ page }) => {
    await makePack(page, "Animals", SINGLE_WORDS);
    await link(page, "Doedle").click();
    await page.getByTestId("board").waitFor();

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
  },
);

test(
  "a pack plays in a room, and guests are not sent it",
  JOURNEY,
  async ({ page, newBrowser, server }) => {
    await makePack(page, "Animals", SINGLE_WORDS);
    await link(page, "Room").click();
    const code = await createRoomHere(page, "Ada");
    const guest = await newBrowser();
    let received = "";
    guest.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        received += payload;
      }),
    );
    await joinRoom(guest, code, "Ben");
    const preset = page.getByRole("radiogroup", { name: "Preset" });
    await expect(preset.getByRole("radio", { name: "Class", exact: true })).toBeChecked();
    await preset.getByRole("radio", { name: "Classic" }).click();
    await page.getByText("The plain rules.").waitFor();
    await page.getByLabel("Play in the match").click();
    await expect(page.getByLabel("Play in the match")).toBeChecked();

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
  },
);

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
    await button(page, "Bär löschen").click();
    await expect(button(page, "Rückgängig")).toBeVisible();
    await checkScreen(page, "packs-de-edit", PHONE_AND_LAPTOP);
  });
});
