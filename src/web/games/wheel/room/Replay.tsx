import type { JSX } from "preact";
import type { WheelRules } from "../../../../core/games/wheel/match/rules.ts";
import type { Go } from "../../../../core/games/wheel/match/state.ts";
import type { ReplayGoes, ReplayPhrases } from "../../../../core/games/wheel/match/view.ts";
import { phraseTiles } from "../../../../core/games/wheel/view.ts";
import { normalise } from "../../../../core/languages/letters.ts";
import type { Replay } from "../../../../core/room/replay.ts";
import { LineSample } from "../../../kit/replay/LeadChart.tsx";
import { lineOf, placesAt, scoreAt } from "../../../kit/replay/timeline.ts";
import { Name } from "../../../kit/room/Name.tsx";
import type { ReplayStageProps } from "../../../kit/room/room-game.ts";
import { formatNumber } from "../../../locales/format.ts";
import { statsText } from "../../../locales/results.ts";
import { matchText, replayText, wheelRoomText } from "../../../locales/room.ts";
import { Tiles } from "../../../ui/Tiles.tsx";
import { Puzzle } from "../board/Puzzle.tsx";
import { describeDeed } from "./story.ts";
import "./wheel-room.css";

export type WheelReplay = Replay<WheelRules, ReplayGoes> & ReplayPhrases;
type Props = ReplayStageProps<WheelReplay>;

function phraseAt({ phrases }: WheelReplay, time: number): number {
  return Math.max(
    0,
    phrases.findLastIndex(({ openedAt }) => openedAt <= time),
  );
}

export function PhraseHeading({ timeline: { replay }, time }: Props): JSX.Element {
  const number = phraseAt(replay, time);
  if (replay.phrases[number]?.tossUp)
    return <h2 class="replay-decider">{matchText().suddenDeath}</h2>;
  return <h2>{wheelRoomText().word(number + 1, replay.rules.words)}</h2>;
}

function describe(deeds: Go["deeds"]): string {
  const deed = deeds.at(-1);
  if (!deed) return "";
  const gain = deed.earned - (deeds.at(-2)?.earned ?? 0);
  return describeDeed({ deed, gain })?.text ?? (deed.type === "spun" ? String(deed.prize) : "");
}

/** The phrase as far as anyone had uncovered it, above each player's letters and last move. */
export function WheelReplayStage({ timeline, shown, time }: Props): JSX.Element {
  const { replay, tracks } = timeline;
  const { language, countInMs } = replay.rules;
  const number = phraseAt(replay, time);
  const { text = "", category = "" } = replay.phrases[number] ?? {};
  const deedsOf = ({ goes }: ReplayGoes): Go["deeds"] =>
    goes.find((go) => go.number === number)?.deeds.filter(({ at }) => at <= time) ?? [];
  const callsOf = (track: ReplayGoes): { letter: string; count: number }[] =>
    deedsOf(track).filter((deed) => deed.type === "called");
  const called = new Set(tracks.flatMap(callsOf).map(({ letter }) => letter));
  const endedAt = (replay.phrases[number + 1]?.openedAt ?? Infinity) - countInMs;
  const over = time >= Math.min(endedAt, replay.durationMs);
  const placeOf = placesAt(timeline, time);
  const words = phraseTiles(
    normalise(text, language),
    language,
    (letter) => over || called.has(letter),
  );
  return (
    <div class="wheel-replay">
      <Puzzle category={category} hint={null} words={words} />
      <ol>
        {shown.map((track) => {
          const [score, place] = [scoreAt(track, time), placeOf(track)];
          const calls = callsOf(track);
          return (
            <li
              key={track.seat}
              aria-current={track.seat === replay.viewer || undefined}
              data-testid="replay-board"
            >
              <h3>
                <Name of={track} />
                <LineSample line={lineOf(timeline, track)} />
              </h3>
              <b
                class="display"
                role="img"
                aria-label={replayText().standing(place, statsText().points(score))}
              >
                {formatNumber(score)}
              </b>
              {calls.length > 0 && (
                <Tiles
                  letters={calls.map(({ letter }) => letter).join("")}
                  marks={calls.map(({ count }) => (count > 0 ? "correct" : "absent"))}
                />
              )}
              <small class="muted">{describe(deedsOf(track))}</small>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
