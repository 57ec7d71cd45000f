import { button } from "./controls.ts";
import { FOOD } from "./packs.ts";
import { expect } from "./test.ts";

export const field = (page) => page.getByRole("textbox", { name: "Your answer" });

export async function answer(page, text) {
  await field(page).fill(text);
  await page.keyboard.press("Enter");
}

/** Answers the food on show, with its slip if it has one and has not come back. Returns its clue. */
export async function spellFood(page, slips = {}) {
  const clue = await page.getByTestId("clue").textContent();
  const { spelling } = FOOD[clue];
  const slip = (await page.getByText(/^Once more/).count()) === 0 && slips[clue];
  await answer(page, slip || spelling);
  await page.getByTestId("verdict").waitFor();
  if (slip) await answer(page, spelling);
  else await button(page, "Next").click();
  await expect(page.getByTestId("verdict")).toHaveCount(0);
  return clue;
}

export async function spellFoods(page, count, slips) {
  const clues = [];
  while (clues.length < count) clues.push(await spellFood(page, slips));
  return clues;
}

/** Gives the page these voices, and notes in `window.said` what is spoken by which. */
export function giveVoices(page, voices) {
  return page.addInitScript((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = (utterance) => {
      if (utterance.voice.name === "Broken") utterance.onerror({ error: "synthesis-failed" });
      else window.said.push(`${utterance.voice.name}: ${utterance.text}`);
    };
  }, voices);
}
