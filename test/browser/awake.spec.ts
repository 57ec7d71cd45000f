import { createRoom } from "../support/browser/room.ts";
import { expect, test } from "../support/browser/test.ts";

test("the big screen asks for its wake lock again after a click, and when it is lost", async ({
  page,
}) => {
  // As in Safari, the first lock needs a click.
  await page.addInitScript(() => {
    let clicked = false;
    addEventListener("pointerup", () => {
      clicked = true;
    });
    window.locks = [];
    navigator.wakeLock.request = async () => {
      if (!clicked) throw new DOMException("Permission was denied", "NotAllowedError");
      const lock = {
        released: false,
        release: async () => Object.assign(lock, { released: true }),
      };
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.map(({ released }) => !released));
  const code = await createRoom(page, "Ada");
  await page.clock.install();
  await page.goto(`/r/${code}/screen`);
  await page.getByTestId("room-code").waitFor();
  expect(await held()).toEqual([]);

  await page.getByTestId("room-code").click();
  await page.keyboard.press("Shift");
  await expect.poll(held).toEqual([true]);

  await page.evaluate(() => window.locks[0].release());
  await page.clock.fastForward(10_000);
  await expect.poll(held).toEqual([false, true]);
});
