import { button, link } from "./controls.ts";

/** Ada founds one, by way of the home page. The result is its path. */
export async function foundLeague(page, origin = "") {
  await page.goto(`${origin}/`);
  await link(page, "Leagues").click();
  await page.getByLabel("League name").fill("Second floor");
  await page.getByLabel("Name", { exact: true }).fill("Ada");
  await button(page, "Create league").click();
  return new URL(await page.getByTestId("league-link").getAttribute("data-value")).pathname;
}
