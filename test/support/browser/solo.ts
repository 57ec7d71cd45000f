/** The newest solo game in play, as the browser stores it. */
export function storedGame(page, kind) {
  return page.evaluate(
    (kind) =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith("doedle:3:game:"))
        .map((key) => JSON.parse(localStorage[key]))
        .filter(({ game }) => game === kind)
        .sort((a, b) => b.createdAt - a.createdAt)[0],
    kind,
  );
}

export async function secretWord(page) {
  await page.getByTestId("board").waitFor();
  const { events } = await storedGame(page, "doedle");
  return events.findLast(({ type }) => type === "word-drawn").word;
}

/** Stores settings before the app first loads, and leaves later changes alone. */
export function useSettings(page, data) {
  return page.context().addInitScript((data) => {
    if (!location.href.startsWith("http")) return;
    for (const [name, value] of Object.entries(data))
      localStorage[`doedle:3:settings:${name}`] ??= JSON.stringify({ [name]: value });
  }, data);
}

/** Opens /doedle with a given word to guess. */
export async function openWithWord(page, word) {
  await page.goto("/doedle");
  await page.getByTestId("board").waitFor();
  const game = await storedGame(page, "doedle");
  game.events[0].word = word;
  await replaceGame(page, game);
  await page.getByTestId("board").waitFor();
}

/** Opens /wheel with a given phrase, and with the spins of a given seed. */
export async function openWithPhrase(page, text, seed) {
  await page.goto("/wheel");
  await page.getByTestId("phrase").waitFor();
  const game = await storedGame(page, "wheel");
  Object.assign(game.events[0], { text, seed });
  await replaceGame(page, game);
  await page.getByTestId("phrase").waitFor();
}

export function writeGame(page, data) {
  return page.evaluate((data) => {
    localStorage[`doedle:3:game:${data.id}`] = JSON.stringify(data);
  }, data);
}

async function replaceGame(page, data) {
  await writeGame(page, data);
  await page.reload();
}

export async function guess(page, word) {
  for (const letter of word) {
    // Playwright's keyboard is American, and would insert other letters without a key event.
    if (letter <= "z") await page.keyboard.press(letter.toLowerCase());
    else await page.dispatchEvent("body", "keydown", { key: letter.toLowerCase() });
  }
  await page.keyboard.press("Enter");
}

export const markedRows = (page) =>
  page.getByTestId("row").filter({ has: page.locator("[data-mark]") });

/** Each marked tile, as its letter and its mark. */
export function tilesOn(page) {
  return page
    .getByTestId("board")
    .locator("[data-mark]")
    .evaluateAll((all) => all.map(({ textContent, dataset }) => `${textContent} ${dataset.mark}`));
}

/** The marks of a row as G, Y and -. */
export function marksOf(page, row) {
  return page
    .getByTestId("row")
    .nth(row)
    .locator("[data-mark]")
    .evaluateAll((tiles) =>
      tiles
        .map(({ dataset }) => ({ correct: "G", present: "Y", absent: "-" })[dataset.mark])
        .join(""),
    );
}

/** Accepted English guesses that are never answers. */
export const MISSES = "AAHED ZOEAE QOPHS XYLYL WAQFS GRRLS VOZHD FYRDS KEXES CWTCH".split(" ");

/** Spins, skipping the animation, until a letter may be picked. False if the game ends first. */
export async function spinForValue(page) {
  const usable = page.locator('[data-key]:not([aria-disabled="true"])');
  while ((await page.locator(".hub").count()) > 0) {
    if ((await usable.count()) > 0) return true;
    await page.keyboard.press("Space");
    if ((await page.locator(".spinning").count()) > 0) await page.keyboard.press("Space");
    await page
      .locator("[data-testid=spin-result]:visible, [data-testid=outcome]")
      .first()
      .waitFor();
  }
  return false;
}

/** Plays the game of Wheel on the page to its end, picking right letters or wrong ones. */
export async function playWheel(page, { toWin }) {
  await page.getByTestId("phrase").waitFor();
  const phrase = (await storedGame(page, "wheel")).events[0].text.toUpperCase().normalize("NFD");
  const keys = await page
    .locator("[data-key]:not([data-mark])")
    .evaluateAll((all) => all.map((key) => key.dataset.key));
  const wanted = (key) => phrase.includes(key.normalize("NFD")) === toWin;
  for (const key of [...keys.filter(wanted), ...keys.filter((key) => !wanted(key))]) {
    if (!(await spinForValue(page))) break;
    await page.locator(`[data-key="${key}"]`).click();
  }
  await page.getByTestId("outcome").waitFor();
}
