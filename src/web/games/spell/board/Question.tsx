import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Prompt } from "../../../../core/games/spell/prompt.ts";
import { commonText } from "../../../locales/play.ts";
import { spellText } from "../../../locales/spell.ts";
import { Button } from "../../../ui/Button.tsx";
import { useLettersLang } from "../../../ui/letters-language.ts";
import { useChange } from "../../../ui/use-change.ts";
import type { Voice } from "../voice.ts";
import { HearButton, keepFocus } from "./HearButton.tsx";

interface QuestionProps {
  prompt: Prompt;
  voice: Voice;
  /** What the player has written so far. Writing covers the word. */
  typed: string;
  isRepeat?: boolean;
  /** The first letter, for a player who gets help. */
  first?: string;
}

/** The hint, the word to hear, or the word to look at and cover. Give it a new key for each word. */
export function Question({
  prompt,
  voice,
  typed,
  isRepeat,
  first = prompt.first,
}: QuestionProps): JSX.Element {
  const text = spellText();
  const { hint, word, speech, shows, needsArticle } = prompt;
  const lang = useLettersLang();
  const [look, setLook] = useState<"first" | "covered" | "peek">("first");
  const isToBeSeen = shows === "always" || (shows === "unheard" && !voice.say && !voice.isAwaited);
  const isShown = look === "peek" || (isToBeSeen && look === "first");
  // A sentence with a gap may not be enough, and this device cannot say its word.
  const mayPeek = word && !shows && look === "first" && !voice.say && !voice.isAwaited;
  useChange(typed, () => isShown && typed.trim() && setLook("covered"));
  if (!hint && shows === "unheard" && voice.isAwaited)
    return <p class="spell-task">{commonText().loading}</p>;
  let task = prompt.byHost || (speech && voice.say) ? text.tasks.listen : text.tasks.write;
  if (isToBeSeen || look !== "first") task = isShown ? text.tasks.look : text.tasks.covered;
  const facts = [
    isRepeat && text.tasks.again,
    task,
    needsArticle && text.withArticle,
    first && text.startsWith(first),
  ];
  return (
    <>
      <p class="spell-task">{facts.filter(Boolean).join(" · ")}</p>
      <div
        class="spell-clue"
        data-testid="clue"
        style={{ "--signs": (hint?.length ?? 0) + (isShown ? (word?.length ?? 0) : 0) }}
      >
        {isShown && (
          <p class="spell-shown" lang={lang} dir="auto" translate={false}>
            {word}
          </p>
        )}
        {hint && <p dir="auto">{hint}</p>}
        {!isShown && <HearButton voice={voice} speech={speech} />}
      </div>
      {isShown && (
        <Button label={text.cover} look="link" onClick={() => setLook("covered")} {...keepFocus} />
      )}
      {mayPeek && (
        <Button label={text.peek} look="link" onClick={() => setLook("peek")} {...keepFocus} />
      )}
    </>
  );
}
