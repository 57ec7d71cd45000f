import { spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../scripts/chromium.js";
import { startServer } from "../support/server.ts";
import { until } from "../support/until.ts";

/** eSpeak NG behind a speech-dispatcher of its own, which plays to no device. Returns its environment. */
async function startVoice() {
  const home = mkdtempSync(join(tmpdir(), "doedle-voice-"));
  const config = join(home, ".config/speech-dispatcher");
  mkdirSync(config, { recursive: true });
  writeFileSync(
    join(config, "speechd.conf"),
    'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
  );
  writeFileSync(join(home, ".libao"), "default_driver=null\n");
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home };
  const dispatcher = spawn("speech-dispatcher", ["-s", "-t", "0"], { env, stdio: "ignore" });
  onTestFinished(async () => {
    dispatcher.kill();
    await until(() => dispatcher.exitCode !== null || dispatcher.signalCode !== null);
    rmSync(home, { recursive: true, force: true });
  });
  await until(() => existsSync(join(home, "speech-dispatcher/speechd.sock")));
  return env;
}

test("a real voice says word, sentence and word, each to its end, on plain HTTP", async () => {
  const [env, server] = [await startVoice(), await startServer()];
  const args = [...launchOptions.args, "--enable-speech-dispatcher"];
  const browser = await chromium.launch({ ...launchOptions, args, env });
  onTestFinished(() => Promise.all([browser.close(), server.stop()]));
  const page = await browser.newPage({ locale: "en-GB" });
  await page.addInitScript(() => {
    window.said = [];
    const speak = speechSynthesis.speak.bind(speechSynthesis);
    speechSynthesis.speak = (utterance) => {
      const { text, voice } = utterance;
      utterance.addEventListener("end", () =>
        window.said.push([text, voice.lang, voice.localService]),
      );
      speak(utterance);
    };
  });
  await page.goto(`${server.plainUrl}/packs`);
  await page.getByLabel("Or paste your words").fill("word,hint\ntheir,The birds built their nest.");
  for (const name of ["Preview", "Save pack"]) await page.getByRole("button", { name }).click();
  await page.getByRole("link", { name: "Spell" }).click();
  await page.waitForFunction(() => window.said.length === 3, null, { timeout: 90_000 });
  expect(await page.evaluate("said")).toEqual(
    ["their", "The birds built their nest.", "their"].map((text) => [
      text,
      expect.stringMatching(/^en-gb$/i),
      true,
    ]),
  );
  expect(await page.getByRole("main").textContent()).not.toContain("their");
});
