import { readFileSync } from "node:fs";
import { checkScreen } from "../support/browser/check-screen.ts";
import { button, link } from "../support/browser/controls.ts";
import { winDaily } from "../support/browser/daily.ts";
import { foundLeague } from "../support/browser/league.ts";
import { card, makePack } from "../support/browser/packs.ts";
import {
  addDevice,
  assignPack,
  clearScriptStorage,
  dialog,
  enterCode,
  pairingCode,
  storedText,
  untilSaved,
} from "../support/browser/person.ts";
import { createRoom } from "../support/browser/room.ts";
import { guess, MISSES, markedRows } from "../support/browser/solo.ts";
import { BROWSER_V1, fillStorage } from "../support/browser/stored.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";
import { startServer } from "../support/server.ts";
import { filesHolding } from "../support/stored.ts";

const RIVER = "otter,swims\nheron,wades";
const nameField = (page) => page.getByRole("textbox", { name: "Name", exact: true });
const whoIsHere = (page) => page.getByRole("complementary", { name: "Who is using this device" });

async function nameSelf(page, name, origin = "") {
  await page.goto(`${origin}/me`);
  await nameField(page).fill(name);
  await untilSaved(page, origin);
}

async function signOut(page) {
  await button(page, "Sign out of this device").click();
  await button(page, "Yes, sign out").click();
  await page.getByText("You are signed out").waitFor();
}

test(
  "a phone joins a laptop, and each has what the other had",
  JOURNEY,
  async ({ page, newBrowser, server }) => {
    const origin = server.plainUrl;
    await page.goto(`${origin}/me`);
    await expect(page.getByTestId("keeping")).toContainText("Once you play");
    expect((await page.context().cookies()).filter(({ httpOnly }) => httpOnly)).toEqual([]);
    await checkScreen(page, "me-new");
    await nameSelf(page, "Ada", origin);
    await makePack(page, "River", RIVER, origin);
    await assignPack(page);
    await page.goto(`${origin}/daily/doedle`);
    await winDaily(page, 1);
    await page.getByTestId("outcome").waitFor();

    const phone = await newBrowser();
    await makePack(phone, "Lake", "trout,leaps", origin);
    const code = await pairingCode(page, origin);
    await checkScreen(page, "me-pairing");
    await enterCode(phone, code.toLowerCase().replace(/.{5}/, "$& "), origin);
    await expect(phone.getByRole("heading", { name: /This code belongs to .Ada/ })).toBeVisible();
    await checkScreen(phone, "me-joining");
    await button(phone, /merge/).click();
    await expect(nameField(phone)).toHaveValue("Ada");
    await expect(dialog(page)).toContainText("has been added");
    await checkScreen(phone, "me");

    await phone.goto(`${origin}/daily/doedle`);
    await expect(phone.getByTestId("outcome")).toHaveText("You got it!");
    await phone.goto(`${origin}/daily`);
    await expect(link(phone, /Daily Doedle/)).toContainText("Streak: 1 day");
    await phone.goto(`${origin}/h`);
    await expect(card(phone, "River")).toBeVisible();
    for (const device of [page, phone]) {
      await device.goto(`${origin}/packs`);
      await expect(device.getByRole("article")).toHaveCount(2);
    }

    const stranger = await newBrowser();
    await enterCode(stranger, code, origin);
    await expect(stranger.getByRole("heading", { name: "That code did not work" })).toBeVisible();
  },
);

test(
  "the cookie brings everything back after storage is cleared, on plain HTTP",
  JOURNEY,
  async ({ page, server }) => {
    const origin = server.plainUrl;
    await makePack(page, "River", RIVER, origin);
    await assignPack(page);
    await foundLeague(page, origin);
    const room = await createRoom(page, "Ada", origin);
    await page.goto(`${origin}/doedle`);
    await page.getByTestId("board").waitFor();
    await guess(page, MISSES[0]);
    await button(page, "Settings").click();
    await page.getByRole("radio", { name: "Dark" }).check();
    await untilSaved(page, origin);
    expect(await page.evaluate(() => document.cookie)).not.toContain("doedle");

    await clearScriptStorage(page, origin);
    await page.goto(`${origin}/`);
    await expect(link(page, "Ada")).toBeVisible();
    await expect(link(page, "Second floor")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await link(page, room).click();
    await button(page, /^Go on as .Ada/).click();
    await expect(button(page, "Start")).toBeVisible();
    for (const path of ["/packs", "/h"]) {
      await page.goto(origin + path);
      await expect(card(page, "River")).toBeVisible();
    }
    await clearScriptStorage(page, origin);
    await page.goto(`${origin}/doedle`);
    await expect(markedRows(page)).toHaveText([MISSES[0]]);
  },
);

test("what is made offline goes to the other device later, and a deletion follows too", async ({
  page,
  newBrowser,
}) => {
  await makePack(page, "River", RIVER);
  const phone = await addDevice(page, await newBrowser());
  await page.route("**/api/**", (route) => route.abort());
  await makePack(page, "Lake", "trout,leaps");
  await page.goto("/me");
  await expect(page.getByTestId("keeping")).toContainText("can’t be reached");
  await page.unrouteAll();
  await expect(page.getByTestId("keeping")).toContainText("saved on this server");

  await phone.goto("/packs");
  await expect(card(phone, "Lake")).toBeVisible();
  await button(card(phone, "River"), /^Delete/).click();
  await expect(card(phone, "River")).toHaveCount(0);
  await untilSaved(phone);
  await page.goto("/packs");
  await expect(page.getByRole("article")).toHaveText([/Lake/]);
});

test("two tabs that show a daily both follow when it is finished on another device", async ({
  page,
  newBrowser,
}) => {
  await nameSelf(page, "Ada");
  const phone = await addDevice(page, await newBrowser());
  const tabs = [page, await page.context().newPage()];
  for (const each of [...tabs, phone]) await each.goto("/daily/doedle");
  await winDaily(phone, 1);
  await phone.getByTestId("outcome").waitFor();
  await untilSaved(phone);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  for (const tab of tabs) await expect(tab.getByTestId("outcome")).toHaveText("You got it!");
});

test("a recovery code is offered with the first homework, and opens it at another address", async ({
  page,
  newBrowser,
  server,
}) => {
  await makePack(page, "River", RIVER);
  await expect(button(page, "Make a recovery code")).toHaveCount(0);
  await assignPack(page);
  await button(page, "Make a recovery code").click();
  const first = await page.getByTestId("recovery-code").getAttribute("data-value");
  await checkScreen(page, "me-recovery");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByTestId("recovery-code")).toBeVisible();
  await expect(page.getByRole("heading", { name: "River" })).toBeHidden();
  await expect(button(page, "Print")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await button(page, "Done").click();
  await expect(page.getByRole("region", { name: "Recovery code" })).toHaveCount(0);

  await page.goto("/me");
  await button(page, "Replace the code").click();
  await button(page, "Yes, replace it").click();
  const saving = page.waitForEvent("download");
  await button(page, "Save").click();
  const [code] = readFileSync(await (await saving).path(), "utf8").match(/(\w{5} ){3}\w{5}/);

  const [other, origin] = [await newBrowser(), server.plainUrl];
  await enterCode(other, first, origin);
  await other.getByText("That code did not work").waitFor();
  await other.getByLabel("Got a code?").fill(code);
  await button(other, "Go").click();
  await button(other, "That’s me, on a shared device").click();
  await whoIsHere(other).waitFor();
  await other.goto(`${origin}/h`);
  await expect(card(other, "River")).toBeVisible();
});

test("a teacher signs in beside a pupil on a school's computer, and signing out leaves nothing of hers", async ({
  page,
  newBrowser,
  server,
}) => {
  await nameSelf(page, "Ms Quill");
  await makePack(page, "River", RIVER);
  const school = await newBrowser();
  await nameSelf(school, "Mia");
  await makePack(school, "Lake", "trout,leaps");
  // As the QR code has it, on a page that is open already.
  await school.goto("/me");
  await school.goto(`/me#code=${await pairingCode(page)}`);
  await button(school, /keep them apart/).click();
  await expect(whoIsHere(school)).toContainText("Ms Quill");
  await expect(school).toHaveURL(/\/me$/);
  await checkScreen(school, "me-shared");
  await school.goto("/doedle");
  await whoIsHere(school).waitFor();
  await checkScreen(school, "shared-doedle", { fits: true });
  await school.goto("/packs");
  await expect(school.getByRole("article")).toHaveText([/River/]);

  const otherTab = await school.context().newPage();
  await otherTab.goto("/packs");
  await card(otherTab, "River").waitFor();
  await school.goto("/me");
  await signOut(school);
  await expect(otherTab).toHaveURL(/\/me$/);
  await otherTab.close();
  expect(await storedText(school)).not.toMatch(/Quill|otter/);
  await expect(whoIsHere(school)).toContainText("Guest");

  await clearScriptStorage(school, server.url);
  await school.goto("/packs");
  await expect(school.getByRole("article")).toHaveText([/Lake/]);
  await expect(whoIsHere(school)).toHaveCount(0);
  await school.goto("/me");
  await signOut(school);
  expect(await storedText(school)).toBe("");
  expect((await school.context().cookies()).filter(({ httpOnly }) => httpOnly)).toEqual([]);
});

test("a device that is signed out from another removes what it had, also of one who is not using it just now", async ({
  page,
  newBrowser,
}) => {
  await nameSelf(page, "Ms Quill");
  await makePack(page, "River", RIVER);
  const [phone, school] = [
    await addDevice(page, await newBrowser()),
    await addDevice(page, await newBrowser()),
  ];
  await button(school, "Add someone").click();
  await school.getByLabel("Their name").fill("ms quill");
  await expect(button(school, "Add")).toBeDisabled();
  await school.getByLabel("Their name").fill("Mia");
  await button(school, "Add").click();
  await expect(whoIsHere(school)).toContainText("Mia");

  await page.goto("/me");
  for (const left of [1, 0]) {
    await button(page, "Sign out").first().click();
    await button(page, "Yes, sign out").click();
    await expect(button(page, "Sign out")).toHaveCount(left);
  }
  await phone.goto("/packs");
  await phone.getByText("You are signed out").waitFor();
  expect(await storedText(phone)).toBe("");
  await untilSaved(school);
  expect(await storedText(school)).not.toMatch(/Quill|otter/);
});

test("two children on one tablet are two people, whichever homework they begin with", async ({
  page,
  newBrowser,
}) => {
  const codes = [];
  await makePack(page, "River", RIVER);
  for (const _ of [1, 2]) {
    await page.goto("/packs");
    codes.push(await assignPack(page));
  }
  const tablet = await newBrowser();
  for (const [code, name] of [
    [codes[0], "Mia"],
    [codes[1], "Ben"],
    [codes[1], "Mia"],
  ]) {
    await tablet.goto(`/h/${code}`);
    await nameField(tablet).fill(name);
    await button(tablet, "Start").click();
    await expect(tablet.getByRole("heading", { level: 1 })).toContainText(` · ${name}`);
    await tablet.goto("/me");
    await expect(nameField(tablet)).toHaveValue(name);
  }
  await expect(button(tablet, /^Go on as/)).toHaveText([/Ben/]);
});

test("data that is kept on the device only leaves the server, and deleting removes the rest", async ({
  page,
  newBrowser,
  server,
}) => {
  await nameSelf(page, "Zephyrine");
  await makePack(page, "River", "quagga,extinct");
  const phone = await addDevice(page, await newBrowser());
  expect(filesHolding(server.data, "quagga")).not.toEqual([]);
  await page.goto("/me");
  await page.getByLabel("Keep my data on this device only").click();
  await button(page, /^Yes, delete the server/).click();
  await phone.reload();
  for (const device of [page, phone])
    await expect(device.getByTestId("keeping")).toContainText("on this device only");
  await makePack(phone, "Lake", "quagga,again");
  await phone.goto("/me");
  await expect.poll(() => filesHolding(server.data, "quagga"), { timeout: 40_000 }).toEqual([]);

  await page.getByRole("checkbox", { name: "Keep my data on this device only" }).click();
  await expect(page.getByTestId("keeping")).toContainText("saved on this server");
  await page.goto("/packs");
  await assignPack(page);
  await foundLeague(page);
  await page.goto("/me");
  await button(page, "Delete everything about me").click();
  await expect(dialog(page)).toContainText(
    /pupils’ results: .?River.*alone are deleted: .?Second floor/,
  );
  await checkScreen(page, "me-delete");
  await button(page, "Yes, delete everything").click();
  await page.getByText("Everything has been deleted").waitFor();
  await phone.reload();
  await phone.getByText("You are signed out").waitFor();
  const traces = () => ["quagga", "Zephyrine"].flatMap((text) => filesHolding(server.data, text));
  await expect.poll(traces, { timeout: 40_000 }).toEqual([]);
});

for (const [answer, isSent] of [
  ["Keep a copy", true],
  ["Keep my data on this device only", false],
]) {
  test(`someone who upgrades is told once, before anything is sent: ${answer}`, async ({
    page,
  }) => {
    // A teacher who has only ever made packs has nothing in localStorage.
    await fillStorage(page, { packs: BROWSER_V1.packs });
    const sent = [];
    page.on("request", (request) => request.url().includes("/api/me") && sent.push(request.url()));
    const notice = page.getByRole("complementary", { name: "Where your data is kept" });
    for (const path of ["/", "/doedle"]) {
      await page.goto(path);
      await notice.waitFor();
    }
    await checkScreen(page, "me-upgraded", { fits: true });
    expect(sent).toEqual([]);
    await button(notice, answer).click();
    await page.goto("/me");
    await expect(page.getByTestId("keeping")).toContainText(
      isSent ? "saved on this server" : "this device only",
    );
    await expect(notice).toHaveCount(0);
    expect(sent.length > 0).toBe(isSent);
  });
}

test("a person who begins with a code for another device has a cookie at once", async ({
  page,
}) => {
  await page.goto("/me");
  await page.getByText("Once you play").waitFor();
  await button(page, "Add a device").click();
  await page.getByTestId("pairing-code").waitFor();
  expect((await page.context().cookies()).filter(({ httpOnly }) => httpOnly)).toHaveLength(1);
});

test("past the limit the page says so, and keeps the pack", async ({ page }) => {
  await nameSelf(page, "Ada");
  await page.route("**/api/me/data", (route) =>
    route.fulfill({ status: 413, json: { refused: "data-full" } }),
  );
  await makePack(page, "River", RIVER);
  await expect(page.getByRole("alert")).toContainText("up to 50 MB");
  await page.reload();
  await expect(card(page, "River")).toBeVisible();
});

test("another Doedle on the same host name gets none of this one's cookie, and leaves it alone", async ({
  page,
  server,
}) => {
  const other = await startServer();
  try {
    await nameSelf(page, "Ada");
    const token = await page.evaluate(() => JSON.parse(localStorage["doedle:3:token:"]));
    const headers = [];
    page.on(
      "request",
      (request) => request.url().startsWith(other.url) && headers.push(request.allHeaders()),
    );
    await nameSelf(page, "Eve", other.url);
    expect(JSON.stringify(await Promise.all(headers))).not.toContain(token);
    const ask = (url) =>
      fetch(url, { credentials: "include" }).then(
        (answer) => answer.text(),
        () => "blocked",
      );
    // A page there that has no policy of its own to hold it back.
    await page.route(`${other.url}/bare`, (route) =>
      route.fulfill({ contentType: "text/html", body: "" }),
    );
    await page.goto(`${other.url}/bare`);
    expect(await page.evaluate(ask, `${server.url}/api/cookie/${new URL(server.url).port}`)).toBe(
      "blocked",
    );
    await clearScriptStorage(page, server.url);
    await page.goto("/me");
    await expect(nameField(page)).toHaveValue("Ada");
  } finally {
    await other.stop();
  }
});
