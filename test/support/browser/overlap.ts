import { expect } from "@playwright/test";
import { LOCALES } from "../../../src/web/locales/locale.ts";

/** Runs in the page. Texts and controls that lie on each other, or stick out of their control or the window. */
function findOverlaps() {
  const SLACK = 2;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  // These are meant to lie over the rest, or are drawn as a picture.
  const IGNORED = ".spoken, .count-in, .held, .confetti, svg, option, textarea, .spinner";
  const CONTROLS = "button, .button, select, input, .keyboard";
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(IGNORED);
  const clipped = (rect, element) => {
    let { left, right, top, bottom } = rect;
    for (let box = element; box && box !== document.body; box = box.parentElement) {
      if (getComputedStyle(box).overflowX === "visible") continue;
      const edge = box.getBoundingClientRect();
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    return { left, right, top, bottom };
  };
  const boxes = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    if (!data.trim() || !isShown(element)) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const { left, right, top, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const ink = { left, right, top: top + height * 0.3, bottom: top + height * 0.7 };
      boxes.push({ ...clipped(ink, element), element, name: data.trim(), isText: true });
    }
  }
  for (const element of [...root.querySelectorAll(CONTROLS)].filter(isShown)) {
    const name = element.ariaLabel ?? element.textContent;
    boxes.push({
      ...clipped(element.getBoundingClientRect(), element.parentElement),
      element,
      name,
    });
  }
  const isStuck = (element) =>
    element &&
    (/sticky|fixed/.test(getComputedStyle(element).position)
      ? element
      : isStuck(element.parentElement));
  const faults = new Set();
  const seen = boxes.filter((box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK);
  for (const [index, a] of seen.entries()) {
    const frame = a.isText && a.element.closest("button, .button, .card, td, th");
    const { left, right } = frame ? frame.getBoundingClientRect() : { left: 0, right: innerWidth };
    if (a.left < left - SLACK || a.right > right + SLACK) faults.add(`"${a.name}" sticks out`);
    for (const b of seen.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across <= SLACK || down <= SLACK) continue;
      if (a.element.contains(b.element) || b.element.contains(a.element)) continue;
      if (isStuck(a.element) === isStuck(b.element)) faults.add(`"${a.name}" lies on "${b.name}"`);
    }
  }
  return [...faults];
}

/** As another tab would change it. Without a code, it goes back to the device's. */
function chooseLocale(page, code) {
  return page.evaluate((code) => {
    const key = "doedle:3:settings:interfaceLanguage";
    if (code) localStorage[key] = JSON.stringify({ interfaceLanguage: code });
    else localStorage.removeItem(key);
    dispatchEvent(new StorageEvent("storage", { key }));
  }, code);
}

/** Shows the screen in each locale on the narrowest phone. */
export async function checkLocales(page, name) {
  const [viewport, own] = [page.viewportSize(), await page.locator("html").getAttribute("lang")];
  await page.setViewportSize({ width: 320, height: 568 });
  for (const code of [...Object.keys(LOCALES).filter((code) => code !== own), own]) {
    await chooseLocale(page, code);
    await page.locator(`html[lang=${code}]`).waitFor();
    const faults = await page.evaluate(findOverlaps);
    if (faults.length > 0 && process.env.SCREENSHOTS) {
      await page.screenshot({
        path: `${process.env.SCREENSHOTS}/${name}-${code}.png`,
        fullPage: true,
      });
    }
    expect.soft(faults, `${name} in ${code} at 320 px`).toEqual([]);
  }
  // A first sync may have sent a language from the middle of this, so the last is marked as a change.
  await page.evaluate(() => {
    if (localStorage["doedle:3:sync:"])
      localStorage["doedle:3:changed:settings:interfaceLanguage"] = JSON.stringify({
        at: Date.now(),
      });
  });
  await page.setViewportSize(viewport);
}
