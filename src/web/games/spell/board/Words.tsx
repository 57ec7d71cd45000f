import type { JSX } from "preact";
import type { Try } from "../../../../core/game/result.ts";
import { withMeaning } from "../../../locales/format.ts";
import { reportText } from "../../../locales/homework.ts";
import { spellRoomText } from "../../../locales/spell.ts";
import { Icon } from "../../../ui/Icon.tsx";
import "./words.css";

/** The answers to one word that were wrong, each with its kind of slip. */
export function WrongTries({ tries }: { tries: readonly Try[] }): JSX.Element {
  const wrong = tries.filter(({ text, right }) => text && !right);
  return (
    <div class="spell-tries muted">
      {wrong.map(({ text, slip }, at) => (
        <span key={at}>
          <s dir="auto">{text}</s>
          {slip && ` (${reportText().slips[slip]})`}
        </span>
      ))}
    </div>
  );
}

export interface WordLine {
  readonly text: string;
  readonly meaning?: string;
  readonly answer: Try;
}

/** The words of a finished game, each with the player's first answer. */
export function WordList({ lines }: { lines: readonly WordLine[] }): JSX.Element {
  const text = spellRoomText();
  return (
    <section class="card stack">
      <h2>{text.yourWords}</h2>
      <ol class="spell-words">
        {lines.map(({ text: word, meaning, answer }, at) => (
          <li key={at} data-right={answer.right}>
            <span role="img" aria-label={text.endings[answer.right ? "solved" : "missed"]}>
              <Icon name={answer.right ? "check" : "close"} />
            </span>
            <div>
              <bdi>{withMeaning(word, meaning)}</bdi>
              <WrongTries tries={[answer]} />
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
