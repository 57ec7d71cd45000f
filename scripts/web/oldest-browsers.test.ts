import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { filesIn } from "../files.ts";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const read = (paths) => paths.map((path) => readFileSync(path, "utf8")).join("\n");
const built = (ending) =>
  read(
    readdirSync("dist/web/assets")
      .filter((name) => name.endsWith(ending))
      .map((name) => `dist/web/assets/${name}`),
  );

/** By MDN's tables: one of the oldest browsers gained it only later. Prefixed forms count. */
function isTooNew({ __compat }) {
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) => {
    const versions = [__compat?.support[browser] ?? []]
      .flat()
      .filter(({ flags, version_added }) => version_added && !flags)
      .map(({ version_added }) => Number.parseFloat(version_added.replace("≤", "")) || Infinity);
    return __compat && Math.min(...versions) > Number(oldest);
  });
}

const tooNewIn = (group) => Object.keys(group).filter((name) => isTooNew(group[name]));

/** Without these a page looks a little plainer or lays out more slowly, and works. */
const HARMLESS = [
  "text-wrap",
  "text-size-adjust",
  "-webkit-tap-highlight-color",
  "scrollbar-width",
  "field-sizing",
  "forced-color-adjust",
  "zoom",
  "property",
];

test("the built style sheets need nothing that the oldest browsers lack", () => {
  const styles = built(".css");
  const used = [
    ...tooNewIn(css.properties).filter((name) => RegExp(`[{;]${name}:`).test(styles)),
    ...tooNewIn(css.selectors).filter((name) => RegExp(`:${name}[^\\w;}-]`).test(styles)),
    ...tooNewIn(css["at-rules"]).filter((name) => styles.includes(`@${name}`)),
    ...[css.types, css.types.color]
      .flatMap(tooNewIn)
      .filter((name) => RegExp(`[ :,(]${name}\\(`).test(styles)),
  ];
  expect(used.filter((name) => !HARMLESS.includes(name))).toEqual([]);
  expect(styles).not.toMatch(/[{;}]&/);
});

test("the pages call nothing that the oldest browsers lack", () => {
  const code = read(
    ["web", "core", "protocol", "packs", "solver"]
      .flatMap((folder) => filesIn(`src/${folder}`))
      .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && !path.includes("testing")),
  ).replace(/\/\*\*.*|\bz\.\w+/g, "");
  const owners = Object.entries({ ...api, ...javascript.builtins, ...javascript.builtins.Intl });
  const members = owners.flatMap(([owner, all]) =>
    Object.keys(all).map((name) => ({ owner, name: name.replace("_static", ""), data: all[name] })),
  );
  const old = new Set(members.filter(({ data }) => !isTooNew(data)).map(({ name }) => name));
  // Searching the code once for each of some ten thousand names took seconds.
  const names = new Set(code.match(/\w+/g));
  const used = members
    .filter(({ owner, name, data }) => {
      if (!names.has(name) || !isTooNew(data)) return false;
      // A method is known by its name alone, so that must be one that nothing older has.
      const isOwn = RegExp(`(?<![.\\w])${name}[?:(<]`).test(code);
      const isMethod = !old.has(name) && !isOwn && code.includes(`.${name}(`);
      return isMethod || RegExp(`\\b${owner}\\.${name}\\b`).test(code);
    })
    .map(({ owner, name }) => `${owner}.${name}`);
  const made = owners.filter(
    ([name, data]) =>
      names.has(name) && isTooNew(data) && RegExp(`new (Intl.)?${name}\\(`).test(code),
  );
  expect([...used, ...made.map(([name]) => name)]).toEqual([]);
});

test.each(["README.md", "src/web/index.html"])("%s names the oldest browsers", (path) => {
  for (const [browser, version] of Object.entries(OLDEST_BROWSERS)) {
    expect(read([path]).toLowerCase()).toContain(`${browser} ${version}`);
  }
});
