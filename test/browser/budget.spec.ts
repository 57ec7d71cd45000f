import { gzipSync } from "node:zlib";
import { guess, spinForValue } from "../support/browser/solo.ts";
import { expect, test } from "../support/browser/test.ts";

const BUDGET_BYTES = { "/doedle": 60_000, "/wheel": 45_000, other: 70_000 };

/** By the device's language: a guess, and a text that is in no other locale. */
const VISITORS = {
  "en-GB": ["HOUSE", "How to play"],
  "de-DE": ["SONNE", "Einstellungen"],
  "da-DK": ["HESTE", "Indstillinger"],
  "es-MX": ["PERRO", "Aquí no hay nada"],
  "fr-CA": ["TABLE", "Il n’y a rien ici"],
  "it-IT": ["GATTO", "Qui non c’è niente"],
  "nl-BE": ["TAFEL", "Hier is niets"],
  "pt-BR": ["PORTA", "Não há nada aqui"],
  "sv-SE": ["SKOLA", "Inställningar"],
  "pl-PL": ["KWIAT", "Ustawienia"],
};

const FIRST_MOVES = {
  "/doedle": async (page, word) => {
    await page.getByTestId("board").waitFor();
    await guess(page, word);
  },
  "/wheel": async (page) => {
    await page.getByTestId("phrase").waitFor();
    await spinForValue(page);
    await page.keyboard.press("e");
  },
};

for (const [locale, [word]] of Object.entries(VISITORS)) {
  for (const [route, move] of Object.entries(FIRST_MOVES)) {
    test(`a cold ${route} in ${locale} is within its budget`, async ({ newBrowser, request }) => {
      const page = await newBrowser({ locale });
      // A headless browser does not fetch these two, but a real one does.
      const paths = new Set(["/icon.svg", "/manifest.webmanifest"]);
      page.on("request", (sent) => paths.add(new URL(sent.url()).pathname));
      await page.goto(route);
      await move(page, word);
      await page.locator("[data-mark]").first().waitFor();
      await page.evaluate(() => document.fonts.ready);
      const loaded = [...paths];

      let total = 0;
      for (const path of loaded) {
        total += gzipSync(await (await request.get(path)).body(), { level: 9 }).length;
      }
      console.log(`${route} ${locale}: ${total} bytes in ${loaded.length} files`);
      expect(total).toBeLessThanOrEqual(BUDGET_BYTES[locale === "en-GB" ? route : "other"]);
      const scripts = loaded.filter((path) => path.endsWith(".js"));
      const code = await Promise.all(scripts.map(async (path) => (await request.get(path)).text()));
      const spoken = Object.keys(VISITORS).filter((tag) => code.join().includes(VISITORS[tag][1]));
      expect(spoken).toEqual([locale]);
      const words = loaded.filter((path) => path.startsWith("/words/"));
      const needed = route === "/wheel" ? "phrases-sample" : "[a-z-]+-5.tree";
      expect(words.length).toBeGreaterThan(0);
      for (const path of words)
        expect(path).toMatch(RegExp(`/${locale.slice(0, 2)}/${needed}.txt`));
    });
  }
}

test("assets and words are served precompressed and cached for long", async ({ page }) => {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto("/doedle");
  await page.getByTestId("board").waitFor();
  const largest = responses.filter((response) =>
    /assets\/index.*js|guesses-5/.test(response.url()),
  );
  expect(largest).toHaveLength(2);
  for (const response of largest) {
    expect(await response.headerValue("content-encoding")).toBe("br");
    expect(await response.headerValue("cache-control")).toContain("immutable");
  }
});
