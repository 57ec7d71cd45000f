import { expect, test } from "vitest";
import { chooseVoice } from "./voice.ts";

const VOICES = [
  ["Bad News", "en-US"],
  ["Samantha", "en-US"],
  ["Daniel", "en_GB"],
  ["Sinji", "zh-HK"],
  ["Tingting", "zh-CN"],
  ["Nora", "nb-NO"],
  ["Spanish+Alex", "es"],
  ["Spanish", "es"],
].map(([name, lang]) => ({ name, lang }));

test.each([
  ["en", ["en-GB"], "Daniel"],
  ["en", ["de-DE"], "Samantha"],
  ["zh", ["en-GB"], "Tingting"],
  ["no:ÆØÅ", [], "Nora"],
  ["es", [], "Spanish"],
  ["fr", ["en-US"], undefined],
])("%s, for a reader of %j, is spoken by %s", (language, spoken, name) => {
  expect(chooseVoice(VOICES, language, spoken)?.name).toBe(name);
});
