import { describe, expect, test } from "vitest";
import { seededRandom } from "../../base/random.ts";
import { resultsOf } from "../../game/result.ts";
import { decideRun, evolveRun, startRun } from "../../game/run.ts";
import { viewRun } from "../../game/view.ts";
import { replyTo } from "./board.ts";
import { spell } from "./game.ts";
import { promptOf } from "./prompt.ts";
import { rulesForLearning } from "./rules.ts";
import { spellSource } from "./words.ts";

function begin(entries, language = "en") {
  const pack = spell.prepare({ language, entries });
  const context = {
    now: 0,
    random: seededRandom(""),
    words: spellSource(pack, ([first]) => first),
  };
  let run = startRun({ ...rulesForLearning({}), language, words: pack.length });
  const send = (command) => {
    const events = decideRun(
      spell,
      run,
      { wordNumber: run.boards.length - 1, ...command },
      context,
    );
    if (!events.refused) run = events.reduce((state, event) => evolveRun(spell, state, event), run);
    return events.refused;
  };
  send({ type: "tick" });
  return {
    send,
    state: () => run,
    answer: (text) => send({ type: "move", move: { type: "answer", text } }),
    board: () => viewRun(spell, run, { now: 0, showMissed: false }).boards.at(-1),
  };
}

/** Returns the words in the order in which they were asked. */
function playAll(game, isRight) {
  const asked = [];
  while (!game.state().end) {
    const { text } = game.state().words.at(-1);
    game.answer(isRight(text, asked.includes(text)) ? text : "zzz");
    asked.push(text);
    game.send({ type: "next" });
  }
  return asked.join(" ");
}

const SIX = "one two three four five six".split(" ").map((text) => ({ text }));

test("a miss comes back after three others or at the end, and is then found but not counted", () => {
  const game = begin(SIX);
  expect(playAll(game, (text, again) => again || !["one", "five"].includes(text))).toBe(
    "one two three four one five six five",
  );
  const results = resultsOf(spell, game.state());
  expect(results.map(({ firstTry }) => Number(firstTry)).join("")).toBe("011101");
  expect(results.every(({ found }) => found)).toBe(true);
});

test("a run ends although a word is never right", () => {
  const game = begin(SIX.slice(0, 2));
  expect(playAll(game, () => false)).toBe("one two one two one two");
  expect(resultsOf(spell, game.state())).toMatchObject([
    { found: false, effort: 3 },
    { found: false },
  ]);
});

test("a streak counts first answers, and a miss ends it", () => {
  const game = begin(SIX);
  const streaks = ["one", "two", "x", "four"].map((text) => {
    game.answer(text);
    const { streak } = game.board();
    game.send({ type: "next" });
    return streak;
  });
  expect(streaks).toEqual([1, 2, 0, 1]);
});

test("an empty answer and the word of another entry with that hint cost nothing", () => {
  const game = begin(
    [
      { text: "ser", hint: "to be" },
      { text: "estar", hint: "to be" },
    ],
    "es",
  );
  expect(JSON.stringify(game.board())).not.toMatch(/ser|estar/);
  expect(game.board().prompt.first).toBe("s");
  expect([game.answer(" \u200b"), game.answer("estar"), game.answer("ser")]).toEqual([
    "no-answer",
    "other-word",
    undefined,
  ]);
  expect(game.board().status).toBe("solved");
});

test("an article costs nothing where the list has none to check it by", () => {
  const game = begin([{ text: "nuage m.", hint: "cloud" }], "fr");
  expect([game.answer("la nuage"), game.board().status]).toEqual(["no-article", "open"]);
});

test("a reading costs nothing, and a capital is right where the word's sentence begins with it", () => {
  expect(begin([{ text: "猫（ねこ）", hint: "cat" }], "ja").answer("ねこ")).toBe("only-reading");
  const [word] = spell.prepare({
    language: "en",
    entries: [{ text: "they're", hint: "They’re at home." }],
  });
  const marking = { language: "en", letterCase: true };
  expect(
    ["They're", "THEY'RE"].map((text) => replyTo(word, { type: "answer", text }, marking).verdict),
  ).toEqual(["right", "case"]);
});

test("the keys are those of the whole pack", () => {
  expect(begin([{ text: "tea" }, { text: "café" }]).board().prompt.keys).toBe("é");
  expect(begin([{ text: "კატა", hint: "cat" }], "ka").board().prompt.keys).toBe("");
});

describe("the prompt", () => {
  const prompt = (entry, kind, language = "en") =>
    promptOf(spell.prepare({ language, entries: [entry] })[0], {
      ...rulesForLearning({}),
      language,
      prompt: kind,
    });
  const THEIR = { text: "their", hint: "The birds built their nest." };
  const DICTATED = ["their", "The birds built their nest.", "their"];

  test("is the hint alone, which does not tell the word's length", () => {
    const of = (text) => prompt({ text, hint: "sugar" }, "auto", "es");
    expect(of("el azúcar")).toEqual({ hint: "sugar", needsArticle: true, keys: "áéíóúüñ" });
    expect(of("la sal")).toEqual(of("el azúcar"));
  });

  test("is spoken without a hint, and shown where it cannot be heard", () => {
    for (const kind of ["auto", "hint", "spoken"])
      expect(prompt({ text: "said" }, kind)).toMatchObject({ speech: ["said"], shows: "unheard" });
  });

  test("is word, sentence, word where the hint is a sentence", () => {
    expect(prompt(THEIR, "auto")).toMatchObject({
      hint: "The birds built ___ nest.",
      speech: DICTATED,
    });
    expect(prompt({ ...THEIR, hint: "The birds built ____ nest." }, "auto").speech).toEqual(
      DICTATED,
    );
    expect(prompt(THEIR, "hint").word).toBeUndefined();
  });

  test("leaves the article to the player where the hint is the word itself", () => {
    expect(prompt({ text: "le bus", hint: "the bus" }, "auto", "fr")).toMatchObject({
      word: "bus",
      needsArticle: true,
    });
  });

  test("has a gap that tells nothing of its word", () => {
    expect(prompt({ text: "can't", hint: "I can't find it." }, "auto").hint).toBe("I ___ find it.");
  });

  test("never has a translation spoken", () => {
    for (const hint of ["train (on rails)", "train, railway engine, carriage"])
      expect(prompt({ text: "le train", hint }, "auto", "fr").word).toBeUndefined();
    const entry = { text: "¿Dónde está el baño?", hint: "Where is the bathroom?" };
    expect(prompt(entry, "spoken", "es").speech).toEqual([entry.text]);
  });

  test("has the keys of a pack's own alphabet, and none that would give away a character", () => {
    expect(prompt({ text: "čaj", hint: "tea" }, "auto", "cs:AČJŘ").keys).toBe("čř");
    expect(prompt({ text: "猫", hint: "cat" }, "auto", "ja").keys).toBe("");
  });
});
