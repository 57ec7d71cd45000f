import { readFileSync } from "node:fs";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name });

export async function downloadCsv(page) {
  const saving = page.waitForEvent("download");
  await button(page, "Download CSV").click();
  return readFileSync(await (await saving).path(), "utf8");
}
