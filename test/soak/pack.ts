import { wrongWord } from "../support/wrong-words.ts";

/** For Spell, which has no built-in words. */
export const SOAK_PACK = {
  name: "Soak",
  language: "en",
  entries: Array.from({ length: 100 }, (_, at) => ({ text: `word ${at}`, hint: `number ${at}` })),
};

export function wrongMove(game: string, serial: number) {
  const text = wrongWord(serial);
  return game === "spell" ? { type: "answer", text } : { type: "guess", guess: text };
}
