import { defineConfig } from "@playwright/test";
import all from "../../playwright.config.ts";

/** What `npm test` plays: a journey through each main job, without the sweeps of its screens. */
export default defineConfig({ ...all, grep: /@journey/, metadata: { sweepsScreens: false } });
