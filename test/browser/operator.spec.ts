import { checkScreen } from "../support/browser/check-screen.ts";
import { button } from "../support/browser/controls.ts";
import { joinRoom } from "../support/browser/room.ts";
import { guess, secretWord } from "../support/browser/solo.ts";
import { test as base, expect } from "../support/browser/test.ts";
import { someoneAt } from "../support/school.ts";
import { startServer } from "../support/server.ts";
import { itemOf, pushNext } from "../support/sync.ts";
import { MAKERS } from "../support/things.ts";

const CONTACT = "information.technology@springfieldelementary.example.org";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
  hosted: async ({}, use) => {
    const flags = ["--creator-key", "open sesame", "--contact", CONTACT, "--max-storage", "1MB"];
    const server = await startServer({ flags, loud: false });
    await use(server);
    await server.stop();
  },
});

test("the creator key is asked for once, and the form that needed it is then sent", async ({
  page,
  newBrowser,
  hosted,
}) => {
  await page.goto(`${hosted.url}/r`);
  await page.getByRole("textbox", { name: "Name" }).fill("Ada");
  await button(page, "Create room").click();
  const dialog = page.getByRole("dialog", { name: "Enter the creator key" });
  await expect(dialog).toContainText(CONTACT);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alert")).toContainText("you need its creator key");

  await button(page, "Create room").click();
  await expect(dialog.getByLabel("Creator key")).toBeFocused();
  await page.keyboard.type("open says me\n");
  await expect(dialog.getByRole("alert")).toContainText("That is not the key");
  await checkScreen(page, "creator-key");
  await dialog.getByLabel("Creator key").fill("open sesame");
  await button(dialog, "Go").click();
  const code = await page.getByTestId("room-code").textContent();
  await joinRoom(await newBrowser(), code, "Ben", hosted.url);

  await page.goto(`${hosted.url}/l`);
  await page.getByRole("textbox", { name: "League name" }).fill("Office");
  await button(page, "Create league").click();
  await expect(page.getByTestId("league-link")).toBeVisible();
  await page.goto(`${hosted.url}/privacy`);
  await expect(page.getByRole("link", { name: CONTACT })).toHaveAttribute(
    "href",
    `mailto:${CONTACT}`,
  );
  await expect(page.getByText("Doedle 0.2.0")).toBeVisible();
  await checkScreen(page, "privacy-contact");
});

test("a teacher gets lost homework back from the operator, and a full server says whom to tell", async ({
  page,
  hosted,
}) => {
  const teacher = someoneAt(hosted.url);
  await teacher.me.giveCreatorKey({ key: "open sesame" });
  const { code } = await MAKERS.homework(teacher, "Week 1");
  await page.goto(`${hosted.url}/h/${code}/report`);
  await expect(page.getByText(CONTACT)).toContainText("can give it back to you");
  await checkScreen(page, "report-lost");
  await page.goto(hosted.url);
  await page
    .getByRole("textbox", { name: "Got a code?" })
    .fill(hosted.admin("recover", code).split("\n")[0]);
  await button(page, "Go").click();
  await page.getByRole("button", { name: "That’s me", exact: true }).click();
  await expect(page.getByText("This device has been added.")).toBeVisible();
  await expect(page.getByRole("region", { name: "Recovery code" })).toContainText(CONTACT);
  await checkScreen(page, "me-contact");
  await page.goto(`${hosted.url}/h/${code}/report`);
  await expect(page.getByRole("heading", { name: "Week 1" }).first()).toBeVisible();

  await pushNext(someoneAt(hosted.url).me, [itemOf("packs:p", "x".repeat(1_000_000))]);
  await page.goto(`${hosted.url}/r`);
  await page.getByRole("textbox", { name: "Name" }).fill("Ada");
  await button(page, "Create room").click();
  await expect(page.getByRole("alert").filter({ hasText: CONTACT })).toContainText("nearly full");
  await checkScreen(page, "storage-full");
  await page.goto(`${hosted.url}/doedle`);
  await guess(page, await secretWord(page));
  await page.goto(`${hosted.url}/me`);
  await expect(page.getByTestId("keeping")).toContainText("They stay on this device");

  hosted.admin("delete", JSON.parse(hosted.admin("list", "--sort", "size", "--json"))[0].code);
  await expect(async () => {
    await page.reload();
    await expect(page.getByTestId("keeping")).toContainText("saved on this server too", {
      timeout: 3000,
    });
  }).toPass();

  // The operator's deletion does not reach into the device, which then sends nothing by itself.
  hosted.admin("delete", JSON.parse(hosted.admin("show", code, "--json")).owners[0].code);
  await page.reload();
  await expect(page.getByTestId("keeping")).toContainText("on this device only");
  await page.goto(`${hosted.url}/doedle`);
  await expect(page.getByTestId("score")).toHaveAttribute("data-value", "1");
  expect(hosted.admin("list")).toBe("Nothing was found.\n");
});
