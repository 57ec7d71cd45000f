import { checkScreen } from "../support/browser/check-screen.ts";
import {
  crowd,
  currentWord,
  guessInMatch,
  showAllSettings,
  untilOpen,
} from "../support/browser/room.ts";
import {
  guess,
  openWithPhrase,
  openWithWord,
  playWheel,
  spinForValue,
} from "../support/browser/solo.ts";
import { expect, test } from "../support/browser/test.ts";

// German has the longest texts and the widest keyboard, so it is where screens overflow first.
test.use({ locale: "de-DE" });

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the solo screens hold their German texts", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Tagesrätsel" }).waitFor();
  await checkScreen(page, "de-home");

  await openWithWord(page, "GRÖSSE");
  await checkScreen(page, "de-solo-start", { fits: true });
  await guess(page, "GRÖßE");
  await expect(page.getByTestId("outcome")).toHaveText("Richtig! Es war GRÖSSE.");
  await guess(page, "SONNE");
  await press(page, "Einstellungen");
  await page.getByText("Hoher Kontrast").waitFor();
  await checkScreen(page, "de-settings");
  await press(page, "Diesen Lauf beenden");
  await page.getByRole("button", { name: "Noch einmal" }).waitFor();
  await checkScreen(page, "de-solo-result");

  await openWithPhrase(page, "Straße", "1");
  await expect(page.locator("[data-letter]")).toHaveCount(7);
  await spinForValue(page);
  await checkScreen(page, "de-wheel", { fits: true });
  await playWheel(page, { toWin: false });
  await checkScreen(page, "de-wheel-lost", { fits: true });
});

test("the room screens hold their German texts", async ({ page, newBrowser, server }) => {
  await page.goto("/r");
  await page.getByRole("textbox", { name: "Name" }).fill("Frau Müller");
  await checkScreen(page, "de-entrance");
  await press(page, "Raum eröffnen");
  const code = await page.getByTestId("room-code").textContent();
  const rivals = await crowd(server, code, ["Jörg", "Ömer"]);
  await showAllSettings(page);
  await page.getByLabel("Anzahl der Wörter").selectOption("1");
  await checkScreen(page, "de-lobby");

  await press(page, "Starten");
  await untilOpen(page, "Wort 1 von 1");
  await rivals[0].guess(currentWord(server, code));
  await checkScreen(page, "de-match", { fits: true });
  await guessInMatch(page, currentWord(server, code));
  await untilOpen(page, "Stechen");
  await checkScreen(page, "de-sudden-death", { fits: true });
  await guessInMatch(page, currentWord(server, code));
  await page.getByRole("button", { name: "Analyse" }).waitFor();
  await checkScreen(page, "de-results");

  const screen = await newBrowser();
  await screen.goto(`/r/${code}/screen`);
  await screen.getByText("Endstand").waitFor();
  await checkScreen(screen, "de-screen-podium", { fits: true, sizes: ["laptop", "projector"] });
  for (const rival of rivals) rival.close();
});
