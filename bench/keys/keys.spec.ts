import { setTimeout as sleep } from "node:timers/promises";
import { createRoom, crowd, untilOpen } from "../../test/support/browser/room.ts";
import { guess, MISSES } from "../../test/support/browser/solo.ts";
import { expect, test } from "../../test/support/browser/test.ts";

const FRAME_MS = 1000 / 60;
const PRESSES = 200;
const GAP_MS = 130;
const RIVAL_GUESSES_PER_SECOND = 50;

/**
 * Runs in the page. A press costs the time from the key going down until the letter is in the
 * document, plus the next frame's style, layout and paint. Only the idle wait for that frame is
 * left out, since it is the display's and not the page's.
 */
function recordPresses() {
  window.presses = [];
  const letters = () => document.querySelector(".current").textContent;
  addEventListener(
    "keydown",
    ({ timeStamp }) => {
      const before = letters();
      let changedAt = Infinity;
      const observer = new MutationObserver(() => {
        if (letters() !== before) changedAt = Math.min(changedAt, performance.now());
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      requestAnimationFrame(() => {
        observer.disconnect();
        const frameAt = performance.now();
        scheduler.postTask(
          () => window.presses.push(changedAt - timeStamp + performance.now() - frameAt),
          { priority: "user-blocking" },
        );
      });
    },
    { capture: true },
  );
}

async function measure(page, name) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(recordPresses);
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(press % 10 < 5 ? "a" : "Backspace");
    await sleep(GAP_MS);
  }
  const times = (await page.evaluate(() => window.presses)).sort((a, b) => a - b);
  expect(times).toHaveLength(PRESSES);
  const at = (share) => {
    const ms = times[Math.floor(share * PRESSES)];
    return `${ms.toFixed(1)} ms (${(ms / FRAME_MS).toFixed(2)} frames)`;
  };
  const inTime = times.filter((ms) => ms <= FRAME_MS).length / PRESSES;
  console.log(
    `${name}: median ${at(0.5)}, p95 ${at(0.95)}, ${(inTime * 100).toFixed(1)}% in a frame`,
  );
}

// What the browser itself needs on this machine, for a page that only appends the letter.
test("a bare page", async ({ page }) => {
  await page.setContent('<p class="current">-</p>');
  await page.evaluate(() =>
    addEventListener("keydown", ({ key }) => {
      const line = document.querySelector("p").firstChild;
      line.data = key === "Backspace" ? line.data.slice(0, -1) : line.data + key;
    }),
  );
  await measure(page, "Bare page");
});

test("solo", async ({ page }) => {
  await page.goto("/doedle");
  await page.getByTestId("board").waitFor();
  for (const word of MISSES.slice(0, 3)) await guess(page, word);
  await measure(page, "Solo");
});

test("a room of 250", async ({ page, server }) => {
  const code = await createRoom(page, "Ada");
  await page.getByRole("radio", { name: "Sprint" }).click();
  const names = Array.from({ length: 249 }, (_, index) => `Rival ${index}`);
  const rivals = await crowd(server, code, names);
  await page.getByRole("button", { name: "Start" }).click();
  await untilOpen(page, "Word 1");
  for (const word of MISSES.slice(0, 3)) await guess(page, word);

  let turn = 0;
  const guessing = setInterval(() => {
    const round = Math.floor(turn / rivals.length);
    void rivals[turn++ % rivals.length].guess(MISSES[round % MISSES.length]);
  }, 1000 / RIVAL_GUESSES_PER_SECOND);
  try {
    await measure(page, "Room of 250");
  } finally {
    clearInterval(guessing);
    for (const rival of rivals) rival.close();
  }
});
