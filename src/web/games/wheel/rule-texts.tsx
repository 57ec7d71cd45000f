import type { JSX } from "preact";
import type { Settings } from "../../../core/game/rules.ts";
import type { WheelSettings } from "../../../core/games/wheel/match/rules.ts";
import { loadPhrases } from "../../../core/words/phrases.ts";
import { readWordFile } from "../../data/word-files.ts";
import { partyText } from "../../locales/night.ts";
import { doedleRoomText, wheelRoomText } from "../../locales/room.ts";
import { optionsText } from "../../locales/settings.ts";
import { DialogButton } from "../../ui/Dialog.tsx";
import type { RuleText } from "../../ui/rules/rule-text.ts";
import { languageRuleText, nameSeconds, sharedRuleTexts } from "../../ui/rules/rule-texts.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { Categories } from "./board/Categories.tsx";

function CategoryControl(props: {
  value: readonly string[];
  settings: Settings;
  onChange(value: unknown): void;
}): JSX.Element | null {
  const { language } = props.settings;
  const phrases = useLoaded(language, () => loadPhrases(readWordFile, language));
  if (phrases.state !== "ready") return null;
  const text = optionsText();
  const all = [...new Set(phrases.value.map(({ category }) => category))];
  const chosen = props.value.filter((category) => all.includes(category));
  return (
    <div class="field">
      {text.categories}
      <DialogButton
        class="link"
        label={chosen.join(", ") || text.allCategories}
        title={text.categories}
      >
        <Categories all={all} chosen={chosen} onChange={props.onChange} />
      </DialogButton>
    </div>
  );
}

export function ruleTexts(): Record<keyof WheelSettings, RuleText> {
  const [text, options, party] = [wheelRoomText(), optionsText(), partyText()];
  type Format = WheelSettings["format"];
  return {
    format: {
      label: doedleRoomText().format,
      nameOf: (format: Format) => text.formats[format],
      noteOf: (format: Format) => text.formatNotes[format],
    },
    words: { label: text.phrases, factOf: text.phraseCount },
    turnMs: { label: text.turnTime, nameOf: nameSeconds },
    solveMs: { label: text.solveTime, nameOf: nameSeconds },
    phraseMs: { label: text.phraseTime, nameOf: nameSeconds },
    ...sharedRuleTexts(),
    buzz: { label: party.buzz, note: party.buzzNote },
    oneLetter: { label: party.oneLetter, note: party.oneLetterNote },
    earlyPays: { label: party.earlyPays, note: party.earlyPaysNote },
    lastCall: { label: party.lastCall, note: party.lastCallNote },
    language: languageRuleText(),
    categories: { label: options.categories, Control: CategoryControl },
    showHints: { label: options.showHints },
  };
}
