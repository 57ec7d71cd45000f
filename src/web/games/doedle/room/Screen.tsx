import type { JSX } from "preact";
import { countsDouble } from "../../../../core/games/doedle/match/rules.ts";
import { loadDefinition } from "../../../../core/words/files.ts";
import { readWordFile } from "../../../data/word-files.ts";
import { withMeaning } from "../../../locales/format.ts";
import { partyText } from "../../../locales/night.ts";
import { boardText } from "../../../locales/play.ts";
import { CountIn } from "../../../match/CountIn.tsx";
import { useTickingCountIn } from "../../../match/clocks.tsx";
import { LastSolvers } from "../../../match/LastSolvers.tsx";
import { ScreenStandings } from "../../../match/ScreenStandings.tsx";
import { columnsOf, Tiles } from "../../../ui/Tiles.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { CallOut, type DoedleProps, LiveBoards, nameTie, playersOnShow } from "./LiveBoards.tsx";
import "./screen.css";

/** Doedle on the big screen: the word in play or its answer, above the players. */
export function DoedleScreen(props: DoedleProps): JSX.Element {
  const { view, match } = props;
  const players = playersOnShow(props);
  const countIn = useTickingCountIn(props);
  const shared = match.play.current ?? match.play.ended;
  // With a shared word, the count-in stands beside the last answer and does not cover it.
  const covers = view.paused || (countIn > 0 && !match.play.ended);
  const isStory = match.rules.reveal || match.suddenDeathWords > 0;
  return (
    <div class="doedle-screen">
      {shared && <WordPanel {...props} countIn={countIn} isSlim={players.length > 0 && isStory} />}
      <div class="screen-players">
        {players[0] ? <LiveBoards {...props} players={players} /> : <ScreenStandings {...props} />}
      </div>
      {covers && <CountIn {...props} seconds={view.paused ? null : countIn} />}
    </div>
  );
}

function WordPanel({
  countIn,
  isSlim,
  ...props
}: DoedleProps & { countIn: number; isSlim: boolean }): JSX.Element {
  const { match } = props;
  const { current, ended, reveal } = match.play;
  const over = (countIn > 0 || !current) && ended;
  const { length = 0, hint = null, shape, spelling, meaning: gloss } = over || current || {};
  const word = (over ? over.word : null) ?? "";
  const meaning = useLoaded(word, async () => {
    const text =
      word && match.rules.language === "en" ? await loadDefinition(readWordFile, word) : null;
    return { word, text };
  });
  const defined = meaning.value?.word === word && meaning.value.text;
  return (
    <section
      class={isSlim ? "word-panel slim" : "word-panel"}
      aria-label={boardText().letters(length)}
      style={{ "--letters": columnsOf({ length, shape }) }}
    >
      {spelling && (
        <p
          class="word-clue display"
          data-testid="spelling"
          style={{ "--signs": spelling.length + (gloss?.length ?? 0) }}
        >
          {withMeaning(spelling, gloss?.slice(0, 200))}
        </p>
      )}
      {hint && !spelling && (over || countIn === 0) && (
        <p class="word-clue display" data-testid="clue" style={{ "--signs": hint.length }}>
          {hint}
        </p>
      )}
      <Tiles
        key={word}
        class={word ? "answer" : ""}
        testId="answer"
        label={word || boardText().letters(length)}
        letters={over ? word || "?".repeat(length) : ""}
        shape={shape}
        length={length}
        marks={word ? Array(length).fill("correct") : undefined}
      />
      {defined && !hint && !gloss && (
        <p class="word-meaning" lang="en">
          {defined}
        </p>
      )}
      {over && !reveal?.callOut && <LastSolvers {...props} class="word-solvers" />}
      <CallOut {...props} />
      {/* Of several ties, each board names its own. */}
      {isSlim && match.ties.length === 1 && (
        <p class="display">{nameTie(match, match.ties[0]?.[0])}</p>
      )}
      {!over && countsDouble(match.rules, match.wordNumber) && (
        <p class="display">{partyText().double}</p>
      )}
      {over && countIn > 0 && (
        <b key={countIn} class="word-count display">
          {countIn}
        </b>
      )}
    </section>
  );
}
