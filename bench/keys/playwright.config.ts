import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";
import { launchOptions } from "../../scripts/chromium.js";

/** The whole browser, with its animations, as a player has it. */
const use = { ...tests.use, launchOptions, reducedMotion: "no-preference" } as const;

export default defineConfig({ ...tests, testDir: ".", workers: 1, use });
