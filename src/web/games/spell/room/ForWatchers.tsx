import type { JSX } from "preact";
import type { Solution } from "../../../../core/games/spell/board.ts";
import { spellingsOf } from "../../../../core/games/spell/prompt.ts";
import { spellRoomText } from "../../../locales/spell.ts";
import { useCountIn } from "../../../match/clocks.tsx";
import type { SpellMatchProps } from "./Play.tsx";
import { AnswerCount, Outcome } from "./tallies.tsx";

function Word({ word, testId }: { word: Solution; testId?: string }): JSX.Element {
  return (
    <>
      <b dir="auto" data-testid={testId}>
        {spellingsOf(word).join(" / ")}
      </b>
      <p dir="auto">{word.meaning}</p>
    </>
  );
}

/** How the word in play or the last one is going. Only the host is given `word`, and can fold it away. */
export function ForWatchers({
  word,
  ...props
}: SpellMatchProps & { word?: Solution }): JSX.Element {
  const { prompt, ended } = props.match.play;
  const isAsked = useCountIn(props) === 0 && prompt;
  return (
    <section class="card spell-watched">
      <details open hidden={!word || !isAsked}>
        <summary>{spellRoomText().forHost}</summary>
        {word && <Word word={word} testId="word-to-say" />}
      </details>
      {ended && !isAsked ? (
        <>
          <Word word={ended} />
          <Outcome {...ended} />
        </>
      ) : (
        <AnswerCount room={props.room} />
      )}
    </section>
  );
}
