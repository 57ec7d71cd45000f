import type { DoedleSettings } from "../../../core/games/doedle/match/rules.ts";
import { partyText } from "../../locales/night.ts";
import { boardText } from "../../locales/play.ts";
import { doedleRoomText } from "../../locales/room.ts";
import { optionsText } from "../../locales/settings.ts";
import type { RuleText } from "../../ui/rules/rule-text.ts";
import { languageRuleText, nameSeconds, sharedRuleTexts } from "../../ui/rules/rule-texts.ts";

export function ruleTexts(): Record<keyof DoedleSettings, RuleText> {
  const [text, options, party] = [doedleRoomText(), optionsText(), partyText()];
  const minutes = (ms: number): string => options.minutes(Math.ceil(ms / 60_000));
  type Format = DoedleSettings["format"];
  return {
    format: {
      label: text.format,
      nameOf: (format: Format) => text.formats[format],
      noteOf: (format: Format) => text.formatNotes[format],
    },
    countdownMs: {
      label: options.countdown,
      nameOf: (ms: number | null) => (ms ? minutes(ms) : options.none),
      factOf: minutes,
    },
    words: { label: text.words, factOf: boardText().words },
    wordMs: { label: text.wordTime, nameOf: nameSeconds },
    quota: {
      label: text.quota,
      nameOf: (quota) => (quota === "all" ? text.everyone : String(quota)),
      factOf: (quota) => (quota === "all" ? text.everyoneSolves : ""),
    },
    scoring: {
      label: text.scoring,
      nameOf: (scoring: DoedleSettings["scoring"]) => text.scorings[scoring],
      factOf: (scoring) => (scoring === "rows" ? text.byRows : ""),
    },
    ...sharedRuleTexts(),
    easy: { label: options.easy, note: options.easyNote },
    skip: { label: options.skip, note: options.skipNote },
    colours: { label: text.colours, note: text.coloursNote },
    reveal: { label: party.reveal, note: party.revealNote },
    lastCall: { label: party.lastCall, note: party.lastCallNote },
    final: { label: party.final, note: party.finalNote },
    language: languageRuleText(),
    length: { label: options.length, factOf: boardText().letters },
    hardMode: { label: options.hardMode, note: options.hardModeNote },
    showMissed: { label: options.showMissed },
    showHints: { label: options.showHints },
    anyGuess: { label: options.anyGuess },
  };
}
