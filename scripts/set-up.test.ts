import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isSupported } from "./set-up.js";

test("only the versions of Node that the bundler runs on are let through", () => {
  const versions = ["18.20.4", "20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "24.0.0"];
  expect(versions.filter(isSupported)).toEqual(["20.19.0", "22.12.0", "24.0.0"]);
  const rangeOf = (folder) =>
    JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).engines.node;
  expect(rangeOf(".")).toBe(rangeOf("node_modules/vite"));
});
