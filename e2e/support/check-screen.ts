import { expect } from "@playwright/test";
import axe from "axe-core";

export const SIZES = {
  phone: { width: 360, height: 640 },
  // Also what a laptop shows at 200% zoom, give or take 40 pixels of height.
  sideways: { width: 640, height: 360 },
  laptop: { width: 1280, height: 800 },
  projector: { width: 1920, height: 1080 },
};

/** With SCREENSHOTS set to a folder, every checked screen is saved there in each size and theme. */
const FOLDER = process.env.SCREENSHOTS;

/**
 * Checks the screen as it stands: no axe violation in either theme and no sideways scrolling at
 * any size. With `fits`, as in play, it must not scroll at all.
 */
export async function checkScreen(page, name, { fits = false, sizes = Object.keys(SIZES) } = {}) {
  const viewport = page.viewportSize();
  await page.evaluate(`window.axe || (() => { ${axe.source} })(), null`);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    for (const size of FOLDER || colorScheme === "light" ? sizes : []) {
      await page.setViewportSize(SIZES[size]);
      const overflow = await page.evaluate(async () => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
      });
      const path = `${FOLDER}/${name}-${size}-${colorScheme}.png`;
      if (FOLDER) await page.screenshot({ path, fullPage: !fits && size === "phone" });
      expect.soft(overflow.across, `${name} scrolls sideways on a ${size}`).toBeLessThanOrEqual(0);
      if (fits) expect.soft(overflow.down, `${name} scrolls on a ${size}`).toBeLessThanOrEqual(0);
    }
    await page.setViewportSize(viewport);
    const violations = await page.evaluate(async () => {
      const { violations } = await window.axe.run();
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
    expect.soft(violations, `axe on ${name}, ${colorScheme}`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}
