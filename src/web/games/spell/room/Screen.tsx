import type { JSX } from "preact";
import type { RoundView } from "../../../../core/games/spell/match/view.ts";
import type { Prompt } from "../../../../core/games/spell/prompt.ts";
import { spellingsOf } from "../../../../core/games/spell/prompt.ts";
import { spellRoomText, spellText } from "../../../locales/spell.ts";
import { CountIn } from "../../../match/CountIn.tsx";
import { useTickingCountIn } from "../../../match/clocks.tsx";
import { ScreenStandings } from "../../../match/ScreenStandings.tsx";
import { withNote } from "../board/Feedback.tsx";
import { HearButton } from "../board/HearButton.tsx";
import { WordTiles } from "../board/WordTiles.tsx";
import { useSpoken, useVoice, type Voice } from "../voice.ts";
import type { SpellMatchProps } from "./Play.tsx";
import { AnswerCount, Outcome } from "./tallies.tsx";
import "../board/spell.css";
import "./room.css";

/** Spell on the big screen: the question or its answer, above the players. It never shows a word in play. */
export function SpellScreen(props: SpellMatchProps): JSX.Element {
  const { view, match } = props;
  const { prompt, ended } = match.play;
  const countIn = useTickingCountIn(props);
  const voice = useVoice(match.rules.language);
  const asked = countIn === 0 ? prompt : null;
  useSpoken(voice, asked?.shows === "always" ? undefined : asked?.speech, match.wordNumber);
  return (
    <div class="spell-screen">
      <section class="spell-panel">
        {asked ? (
          <Asked {...props} prompt={asked} voice={voice} />
        ) : (
          ended && <Ended key={ended.number} {...ended} />
        )}
        {ended && countIn > 0 && (
          <b key={countIn} class="spell-count display">
            {countIn}
          </b>
        )}
      </section>
      <div class="screen-players">
        <ScreenStandings {...props} />
      </div>
      {(view.paused || (countIn > 0 && !ended)) && (
        <CountIn {...props} seconds={view.paused ? null : countIn} />
      )}
    </div>
  );
}

function Asked({
  room,
  prompt,
  voice,
}: SpellMatchProps & { prompt: Prompt; voice: Voice }): JSX.Element {
  const text = spellRoomText();
  const clue = prompt.hint ?? (prompt.byHost ? spellText().tasks.listen : text.onDevice);
  return (
    <>
      <p class="spell-big-clue" data-testid="clue" dir="auto" style={{ "--signs": clue.length }}>
        {clue}
      </p>
      {prompt.needsArticle && <p>{spellText().withArticle}</p>}
      <HearButton voice={voice} speech={prompt.speech} />
      <AnswerCount room={room} />
    </>
  );
}

function Ended(ended: NonNullable<RoundView["ended"]>): JSX.Element {
  const [main = "", ...others] = spellingsOf(ended);
  return (
    <>
      <WordTiles text={main} />
      <p class="spell-gloss" dir="auto">
        {[(ended.note || others.length > 0) && withNote(ended), ended.meaning]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <Outcome {...ended} />
    </>
  );
}
