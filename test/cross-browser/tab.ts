import { mkdirSync, writeFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { By } from "selenium-webdriver";
import { expect } from "vitest";
import { until } from "../support/until.ts";

export const PHONE = { width: 360, height: 740 };
export const WALL = { width: 1280, height: 800 };

/** What the tests do with a page, over WebDriver. */
export function tabOf(driver, origin, browser) {
  /** An element may be drawn anew or covered for a moment, so each step is tried until it works. */
  const retry = (step) => until(() => step().catch(() => null));
  const on = (locator, action) =>
    retry(async () => {
      await action(
        await driver.findElement(typeof locator === "string" ? By.css(locator) : locator),
      );
      return true;
    });
  // WebDriver reports a click on a disabled button as done.
  const named = (name) =>
    By.xpath(
      `//*[self::button or self::a][not(@disabled)][normalize-space()="${name}" or @aria-label="${name}"]`,
    );
  const tab = {
    run: (script, ...args) => driver.executeScript(script, ...args),
    async open(path, size = PHONE) {
      await driver.manage().window().setRect(size);
      await driver.get(origin + path);
    },
    click: (selector) => on(selector, (element) => element.click()),
    press: (name) => on(named(name), (element) => element.click()),
    fill: (selector, text) =>
      on(selector, async (field) => {
        await field.clear();
        await field.sendKeys(text);
      }),
    async tap(word) {
      for (const key of [...word, "Enter"])
        await tab.click(`[data-key="${key}"]:not([aria-disabled])`);
    },
    count: async (selector) => (await driver.findElements(By.css(selector))).length,
    see: (selector) => until(() => tab.count(selector)),
    read: (selector, property = "textContent") =>
      retry(() => tab.run((one, name) => document.querySelector(one)[name], selector, property)),
    /** Nothing scrolls sideways. With `fits`, nothing scrolls at all. */
    async check(name, { fits = false } = {}) {
      const [across, down] = await tab.run(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [scrollWidth - innerWidth, scrollHeight - innerHeight];
      });
      const folder = process.env.SCREENSHOTS;
      if (folder) {
        mkdirSync(folder, { recursive: true });
        writeFileSync(`${folder}/${browser}-${name}.png`, await driver.takeScreenshot(), "base64");
      }
      expect.soft(across, `${name} scrolls sideways`).toBeLessThanOrEqual(0);
      if (fits) expect.soft(down, `${name} scrolls`).toBeLessThanOrEqual(1);
    },
    /** As a camera would, from the pixels in the window. */
    async scan() {
      await tab.see(".qr");
      // A screenshot may still show the frame before.
      return until(async () => {
        await tab.run(() => document.querySelector(".qr").scrollIntoView({ block: "center" }));
        const { data, width, height } = PNG.sync.read(
          Buffer.from(await driver.takeScreenshot(), "base64"),
        );
        return jsQR(data, width, height)?.data;
      });
    },
  };
  return tab;
}
