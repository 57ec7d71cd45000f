import type { JSX } from "preact";
import type { Solo } from "../../core/doedle/solo.ts";
import { seededRandom } from "../../core/random.ts";
import { type WordSource, wordSource } from "../../core/words/source.ts";
import { newRun } from "../doedle/new-run.ts";
import { SoloPlay } from "../doedle/SoloPlay.tsx";
import { commonText } from "../i18n/common.ts";
import { optionsText } from "../i18n/options.ts";
import { statsText } from "../i18n/stats.ts";
import type { SoloGame } from "../storage/game-records.ts";
import { loadGame } from "../storage/games.ts";
import { announce } from "../ui/announce.tsx";
import { Counter } from "../ui/Status.tsx";
import { Tiles } from "../ui/Tiles.tsx";
import { useChange } from "../ui/use-change.ts";
import { useSeconds } from "../ui/use-seconds.ts";
import { loadLexicons } from "../words/word-files.ts";
import { type DoedleChallenge, type GhostRow, traceSolo } from "./challenge.ts";
import { Duel } from "./Duel.tsx";
import { GhostStrip } from "./GhostStrip.tsx";
import { scoreOf, traceUntil } from "./race.ts";

interface DoedleRaceProps {
  name: string;
  game: SoloGame;
  words: WordSource;
  ghost: GhostRow[][];
}

/** The sender's words in their order, and after them fresh ones that are the same for all. */
export async function openDoedleRace(
  id: string,
  { rules, words: secrets, ghost }: DoedleChallenge,
): Promise<Omit<DoedleRaceProps, "name">> {
  const { language, length } = rules;
  const entries = secrets.map(({ word }) => ({ text: word }));
  const lexicons = await loadLexicons(language, [
    length,
    ...secrets.map(({ word }) => word.length),
  ]);
  const source = (seed: number): WordSource =>
    wordSource({ lexicons, length, entries, history: [], random: seededRandom(`${id}:${seed}`) });
  const words: WordSource = {
    accepts: source(0).accepts,
    draw: (had) => secrets[had.length] ?? source(had.length).draw(had),
  };
  const stored = await loadGame(id);
  const game = stored?.game === "doedle" ? stored : newRun(id, { kind: "challenge" }, rules, words);
  return { game, words, ghost };
}

function Ghost({
  name,
  ghost,
  solo,
}: {
  name: string;
  ghost: GhostRow[][];
  solo: Solo;
}): JSX.Element {
  const { startedAt, end } = solo;
  // This rounds up, and the ghost's rows do too, so a row shows when its second has passed.
  const seconds = useSeconds(() => (startedAt === null ? 0 : (end?.at ?? Date.now()) - startedAt));
  const played = traceUntil(ghost, seconds - 1);
  const { words } = scoreOf(played);
  useChange(words, () => announce(`${name}: ${statsText().words(words)}`));
  const marks = played.flat().at(-1)?.marks;
  return (
    <GhostStrip name={name} started={startedAt !== null}>
      {marks && <Tiles key={played.flat().length} letters="" marks={marks} />}
      <Counter icon="star" label={commonText().points} value={words} testId="ghost-score" />
    </GhostStrip>
  );
}

export function DoedleRace({ name, game, words, ghost }: DoedleRaceProps): JSX.Element {
  return (
    <SoloPlay
      title={statsText().challenge}
      game={game}
      words={words}
      options={(finish) =>
        finish && (
          <button type="button" class="button" onClick={finish}>
            {optionsText().finishRun}
          </button>
        )
      }
      extra={(solo) => (
        <>
          <Ghost name={name} ghost={ghost} solo={solo} />
          {solo.end && <Duel name={name} ghost={ghost} own={traceSolo(solo)} />}
        </>
      )}
    />
  );
}
