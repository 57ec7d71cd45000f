import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { checkLocales } from "./overlap.ts";

export const SIZES = {
  small: { width: 320, height: 568 },
  phone: { width: 360, height: 640 },
  // Also what a laptop shows at 200% zoom, give or take 40 pixels of height.
  sideways: { width: 640, height: 360 },
  laptop: { width: 1280, height: 800 },
  projector: { width: 1920, height: 1080 },
};
const USUAL = ["phone", "sideways", "laptop", "projector"];
/** What a big screen is held to. */
export const WALL = { fits: true, sizes: ["laptop", "projector"] };

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** With SCREENSHOTS set to a folder, every checked screen is saved there in each size and theme. */
const FOLDER = process.env.SCREENSHOTS;

/** The screens with the most text for their room. */
const IN_EVERY_LOCALE =
  /^(de-(?!screen).*|home|daily|daily-.*-result|stats|stats-coaching|league|leagues|assign|report|pupil-result|pupil-wheel|packs-preview|packs-list|review-solved|share|duel-lost|challenge-wheel-result|wheel-turn|wheel-all|host-controls|class-held|four-boards|help|me|me-joining|me-pairing|me-upgraded|spell-miss|spell-assign|class-(new|cards|markbook|pupils|manage)|lesson-door|ladder|ladder-(new|waiting)|duel-result|arena-(new|soon|over)|bots-choice|creator-key|drill-done|night-(lobby|formats|table|next|writing|buzz|solved|finale))$/;

/**
 * Checks the screen as it stands: no axe violation in either theme and no sideways scrolling at
 * any size. With `fits`, as in play, it must not scroll at all. `npm test` leaves this out.
 */
export async function checkScreen(page, name, { fits = false, sizes = USUAL } = {}) {
  if (!test.info().config.metadata.sweepsScreens) return;
  const viewport = page.viewportSize();
  const [hasAxe, wasStill] = await page.evaluate(() => [
    "axe" in window,
    matchMedia("(prefers-reduced-motion)").matches,
  ]);
  if (!hasAxe) await page.evaluate(`(() => { ${AXE} })()`);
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
    // A theme changes nothing but colours.
    const rules =
      colorScheme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
    const violations = await page.evaluate(async (rules) => {
      const { violations } = await window.axe.run({ ...rules, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, rules);
    expect.soft(violations, `axe on ${name}, ${colorScheme}`).toEqual([]);
  }
  if (IN_EVERY_LOCALE.test(name)) await checkLocales(page, name);
  await page.emulateMedia({ colorScheme: null, reducedMotion: wasStill ? "reduce" : null });
}
