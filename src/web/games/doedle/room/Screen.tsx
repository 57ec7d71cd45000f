import type { JSX } from "preact";
import type { Mark } from "../../../../core/game/marks.ts";
import type { DoedleRules } from "../../../../core/games/doedle/match/rules.ts";
import { MAX_PLAYERS_IN_COLOUR } from "../../../../core/games/doedle/match/rules.ts";
import type { WordView } from "../../../../core/games/doedle/match/view.ts";
import type { Placed } from "../../../../core/room/survey.ts";
import type { Standing } from "../../../../core/room/view.ts";
import { loadDefinition } from "../../../../core/words/files.ts";
import { readWordFile } from "../../../data/word-files.ts";
import { withMeaning } from "../../../locales/format.ts";
import { boardText } from "../../../locales/play.ts";
import { matchText } from "../../../locales/room.ts";
import { CountIn } from "../../../match/CountIn.tsx";
import { useCountIn } from "../../../match/clocks.tsx";
import { LastSolvers } from "../../../match/LastSolvers.tsx";
import type { MatchProps } from "../../../match/room/live-room.ts";
import { Name } from "../../../match/room/Name.tsx";
import { ScreenStandings } from "../../../match/ScreenStandings.tsx";
import { cue } from "../../../ui/cues.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { columnsOf, Tiles } from "../../../ui/Tiles.tsx";
import { useChange } from "../../../ui/use-change.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";
import "./screen.css";

type Props = MatchProps<DoedleRules, WordView>;

const MARKS: Record<string, Mark> = { c: "correct", p: "present", a: "absent" };
const FEWEST_ROWS = 5;
const BOARDS_ACROSS = 6;

/** Doedle on the big screen: the word in play or its answer, above the players. */
export function DoedleScreen(props: Props): JSX.Element {
  const { room, view, match } = props;
  const players = room.overview.value.placed;
  const inColour =
    match.rules.colours && players.length <= MAX_PLAYERS_IN_COLOUR && match.ties.length === 0;
  // Sudden death's last word stays on show for a moment, and only some have played it.
  const onWord = players.filter(
    ({ standing }) => !match.suddenDeathWords || standing.board !== "none",
  );
  const countIn = useCountIn(props);
  useChange(countIn, () => cue(countIn === 0 ? "mark" : "tick"));
  const shared = match.play.current ?? match.play.ended;
  // With a shared word, the count-in stands beside the last answer and does not cover it.
  const covers = view.paused || (countIn > 0 && !match.play.ended);
  return (
    <div class="doedle-screen">
      {shared && <WordPanel {...props} countIn={countIn} />}
      <div class="screen-players">
        {inColour && onWord[0] ? (
          <LiveBoards {...props} players={onWord} />
        ) : (
          <ScreenStandings {...props} />
        )}
      </div>
      {covers && <CountIn {...props} seconds={view.paused ? null : countIn} />}
    </div>
  );
}

function WordPanel({ countIn, ...props }: Props & { countIn: number }): JSX.Element {
  const { match } = props;
  const { current, ended } = match.play;
  const over = (countIn > 0 || !current) && ended;
  const { length = 0, hint = null, shape, spelling, meaning: gloss } = over || current || {};
  const word = (over ? over.word : null) ?? "";
  const meaning = useLoaded(word, async () => {
    const text =
      word && match.rules.language === "en" ? await loadDefinition(readWordFile, word) : null;
    return { word, text };
  });
  const defined = meaning.state === "ready" && meaning.value.word === word && meaning.value.text;
  return (
    <section
      class="word-panel"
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
      {over && <LastSolvers {...props} class="word-solvers" />}
      {over && countIn > 0 && (
        <b key={countIn} class="word-count display">
          {countIn}
        </b>
      )}
    </section>
  );
}

/** Each player's marks as they come, without letters. */
function LiveBoards({ match, players }: Props & { players: readonly Placed[] }): JSX.Element {
  const rowsOf = ({ trail }: Standing): string[] => trail.split(" ").filter(Boolean);
  const height = Math.max(FEWEST_ROWS, ...players.map(({ standing }) => standing.progress));
  const length = (match.play.current ?? match.play.ended)?.length ?? match.rules.length;
  const lines = Math.ceil(players.length / BOARDS_ACROSS);
  const style = {
    "--rows": height,
    "--letters": length,
    "--across": Math.ceil(players.length / lines),
  };
  return (
    <ol
      class="live-boards"
      aria-label={matchText().standings}
      data-testid="standings"
      style={style}
    >
      {players
        .toSorted((a, b) => a.standing.team - b.standing.team || a.standing.seat - b.standing.seat)
        .map(({ standing, place }) => (
          <li key={standing.seat} data-board={standing.board} data-presence={standing.presence}>
            <p class="display">
              <Name of={standing} />
              {place === 1 && standing.points > 0 && <Icon name="crown" />}
              <b key={standing.points}>{standing.points}</b>
            </p>
            <div>
              {rowsOf(standing).map((row, index) => (
                <Tiles
                  key={index}
                  letters=""
                  marks={[...row].map((sign) => MARKS[sign] ?? "absent")}
                />
              ))}
            </div>
          </li>
        ))}
    </ol>
  );
}
