import type { JSX } from "preact";
import type { CalendarDate } from "../../../core/daily/dates.ts";
import { seededRandom } from "../../../core/engine/random.ts";
import { type WordSource, wordSource } from "../../../core/games/doedle/source.ts";
import { newRun } from "../../games/doedle/solo/new-run.ts";
import { SoloPlay } from "../../games/doedle/solo/SoloPlay.tsx";
import type { DoedleChallenge } from "../../kit/challenge/challenge.ts";
import { LeaguePlaces } from "../../kit/league/LeaguePlaces.tsx";
import { describeCountdown } from "../../kit/records/describe.ts";
import { type GhostRow, scoreOf, scoreOfTrace } from "../../kit/records/duel.ts";
import { foldSolo, isFinished, type Rival, type SoloGame } from "../../kit/records/game-records.ts";
import { loadGame } from "../../kit/records/games.ts";
import { loadLexicons } from "../../kit/words/word-files.ts";
import { commonText } from "../../locales/play.ts";
import { statsText } from "../../locales/results.ts";
import { optionsText } from "../../locales/settings.ts";
import { announce } from "../../ui/announce.tsx";
import { Counter } from "../../ui/Status.tsx";
import { Tiles } from "../../ui/Tiles.tsx";
import { useChange } from "../../ui/use-change.ts";
import { useSeconds } from "../../ui/use-seconds.ts";
import { useToday } from "../../ui/use-today.ts";
import { asDaily, describeDaily } from "./as-daily.ts";
import { Duel, nameOf, verdictOf } from "./Duel.tsx";
import { GhostStrip } from "./GhostStrip.tsx";
import { rulesOfRace, traceUntil } from "./race.ts";

interface DoedleRaceProps {
  rival: Rival;
  game: SoloGame;
  words: WordSource;
  ghost: GhostRow[][];
}

/** The sender's words in their order, and after them fresh ones that are the same for all. */
export async function openDoedleRace(
  id: string,
  name: string,
  challenge: DoedleChallenge,
): Promise<DoedleRaceProps> {
  const { rules, words: secrets, ghost } = challenge;
  const { language, length } = rules;
  // A pack's game never draws a built-in word. Only a pack's run has a number of words.
  const pack = rules.words === null ? null : secrets;
  const lexicons = await loadLexicons(language, [
    length,
    ...secrets.map(({ word }) => word.length),
  ]);
  const source = (seed: number): WordSource =>
    wordSource({ lexicons, length, pack, history: [], random: seededRandom(`${id}:${seed}`) });
  const words: WordSource = {
    accepts: (guess) => source(0).accepts(guess) || secrets.some(({ word }) => word === guess),
    draw: (had) => secrets[had.length] ?? source(had.length).draw(had),
  };
  const daily = await asDaily(challenge);
  const stored = daily ? daily.stored : await loadGame(id);
  // A race that was begun keeps the count that it was begun with, so that its verdict stands.
  const { score, boards } = (stored?.game === "doedle" &&
    stored.origin.kind === "challenge" &&
    stored.origin.rival) || {
    score: scoreOfTrace(ghost, rules.boards),
    boards: rules.boards,
  };
  const rival = { name, score, boards };
  const origin = daily?.origin ?? { kind: "challenge", rival };
  const game =
    stored?.game === "doedle"
      ? stored
      : newRun(daily?.id ?? id, origin, rulesOfRace(challenge), words);
  return { rival, game, words, ghost };
}

function termsOf({ rules, origin }: SoloGame, today: CalendarDate): string[] {
  return [
    describeDaily(origin, today),
    rules.boards && statsText().boards(rules.boards),
    rules.countdownMs ? describeCountdown(rules.countdownMs) : statsText().words(rules.words ?? 1),
    rules.hardMode && optionsText().hardMode,
    rules.easy && optionsText().easy,
  ].filter((term) => typeof term === "string");
}

function Ghost({ rival, ghost, game }: DoedleRaceProps): JSX.Element {
  const name = nameOf(rival);
  const today = useToday();
  const { startedAt, end } = foldSolo(game);
  // This rounds up, and the ghost's rows do too, so a row shows when its second has passed.
  const seconds = useSeconds(() => (startedAt === null ? 0 : (end?.at ?? Date.now()) - startedAt));
  const played = traceUntil(ghost, seconds - 1);
  const [words] = scoreOfTrace(played);
  useChange(words, () => announce(`${name}: ${statsText().words(words)}`));
  const marks = played.flat().at(-1)?.marks;
  return (
    <GhostStrip name={name} started={startedAt !== null} terms={termsOf(game, today)}>
      {marks && <Tiles key={played.flat().length} letters="" marks={marks} />}
      <Counter icon="star" label={commonText().points} value={words} testId="ghost-score" />
    </GhostStrip>
  );
}

export function DoedleRace(props: DoedleRaceProps): JSX.Element {
  const { rival, game, words } = props;
  return (
    <SoloPlay
      title={statsText().challenge}
      game={game}
      words={words}
      options={(finish) =>
        finish &&
        game.origin.kind !== "daily" && (
          <button type="button" class="button" onClick={finish}>
            {optionsText().finishRun}
          </button>
        )
      }
      verdict={(played) => verdictOf(played, rival)}
      extra={(played) => (
        <>
          <Ghost {...props} game={played} />
          {isFinished(played) && <Duel game="doedle" own={scoreOf(played, rival)} rival={rival} />}
          {isFinished(played) && <LeaguePlaces game={played} />}
        </>
      )}
    />
  );
}
