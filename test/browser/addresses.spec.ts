import { untilInstalled } from "../support/browser/installed.ts";
import { createRoom } from "../support/browser/room.ts";
import { expect, test } from "../support/browser/test.ts";

for (const serviceWorkers of ["block", "allow"]) {
  test.describe(`with service workers set to ${serviceWorkers}`, () => {
    test.use({ serviceWorkers });

    test("an odd address shows its page, or that there is none", async ({ page, server }) => {
      const code = await createRoom(page, "Ada");
      if (serviceWorkers === "allow") {
        await untilInstalled(page);
      }
      const nothing = "There is nothing here";
      for (const [path, tidied, heading] of [
        ["//", "/", "Doedle"],
        ["///stats//?a=//", "/stats/?a=//", "Stats"],
        [`//r/${code}`, `/r/${code}`, `Room ${code}`],
        [`/r//${code}`, `/r/${code}`, `Room ${code}`],
        ["/%", "/%25", nothing],
        ["/r/%E0/x", "/r/%25E0/x", nothing],
        ["//doedle.test", "/doedle.test", nothing],
        ["/\\doedle.test/", "/doedle.test/", nothing],
      ]) {
        await page.goto(server.url + path);
        await expect(page.getByRole("heading", { name: heading }).first()).toBeAttached();
        expect(page.url()).toBe(server.url + tidied);
      }
      for (const path of ["/r/%", "/h/%", "/l/%"]) {
        await page.goto(server.url + path);
        await expect(page.locator(".notice")).toBeVisible();
      }
    });
  });
}
