import type { JSX } from "preact";
import type { RoundView } from "../../../../core/games/spell/match/view.ts";
import type { Prompt } from "../../../../core/games/spell/prompt.ts";
import { spellingsOf } from "../../../../core/games/spell/prompt.ts";
import { reportText } from "../../../locales/homework.ts";
import { spellRoomText, spellText } from "../../../locales/spell.ts";
import { CountIn } from "../../../match/CountIn.tsx";
import { useCountIn } from "../../../match/clocks.tsx";
import { ScreenStandings } from "../../../match/ScreenStandings.tsx";
import { cue } from "../../../ui/cues.ts";
import { useChange } from "../../../ui/use-change.ts";
import { HearButton } from "../board/HearButton.tsx";
import { WordTiles } from "../board/WordTiles.tsx";
import { useSpoken, useVoice, type Voice } from "../voice.ts";
import type { SpellMatchProps } from "./Play.tsx";
import "../board/spell.css";
import "./room.css";

const MOST_WRONG = 3;

/** Spell on the big screen: the question or its answer, above the players. It never shows a word in play. */
export function SpellScreen(props: SpellMatchProps): JSX.Element {
  const { view, match } = props;
  const { prompt, ended } = match.play;
  const countIn = useCountIn(props);
  useChange(countIn, () => cue(countIn === 0 ? "mark" : "tick"));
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
  const players = room.overview.value.placed.filter(
    ({ standing }) => standing.board !== "none" && standing.presence === "online",
  );
  const answers = players.filter(({ standing }) => standing.progress > 0).length;
  const clue = prompt.hint ?? text.onDevice;
  return (
    <>
      <p class="spell-big-clue" data-testid="clue" dir="auto" style={{ "--signs": clue.length }}>
        {clue}
      </p>
      {prompt.needsArticle && <p>{spellText().withArticle}</p>}
      <HearButton voice={voice} speech={prompt.speech} />
      <p key={answers} class="spell-tally display">
        {text.answers(answers, players.length)}
      </p>
    </>
  );
}

function Ended(ended: NonNullable<RoundView["ended"]>): JSX.Element {
  const text = spellRoomText();
  const [main = "", ...others] = spellingsOf(ended);
  const wrong = ended.wrong.slice(0, MOST_WRONG);
  return (
    <>
      <WordTiles text={main} />
      <p class="spell-gloss" dir="auto">
        {[...others, ended.note, ended.meaning].filter(Boolean).join(" · ")}
      </p>
      <div class="spell-outcome">
        <p class="spell-tally display">{text.hadIt(ended.right, ended.of)}</p>
        {wrong.length > 0 && (
          <ul aria-label={text.wrong} data-testid="wrong-answers">
            {wrong.map(({ text: typed, slip, count }) => (
              <li key={typed}>
                <span aria-hidden="true">✗ </span>
                <bdi>{typed}</bdi>{" "}
                <small>{`${count}×${slip ? ` ${reportText().slips[slip]}` : ""}`}</small>
              </li>
            ))}
          </ul>
        )}
      </div>
    </>
  );
}
