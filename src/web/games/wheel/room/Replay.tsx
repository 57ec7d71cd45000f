import type { JSX } from "preact";
import type { WheelRules } from "../../../../core/games/wheel/match/rules.ts";
import type { PhrasePlay } from "../../../../core/games/wheel/match/state.ts";
import type { ReplayPhrases, ReplayPlays } from "../../../../core/games/wheel/match/view.ts";
import { phraseTiles } from "../../../../core/games/wheel/view.ts";
import { normalise } from "../../../../core/languages/letters.ts";
import type { Replay } from "../../../../core/room/replay.ts";
import { formatNumber } from "../../../locales/format.ts";
import { statsText } from "../../../locales/results.ts";
import { matchText, replayText, wheelRoomText } from "../../../locales/room.ts";
import { LineSample } from "../../../match/replay/LeadChart.tsx";
import { lineOf, openAt, placesAt, scoreAt } from "../../../match/replay/timeline.ts";
import { Name } from "../../../match/room/Name.tsx";
import type { ReplayStageProps } from "../../../match/room/room-game.ts";
import { Tiles } from "../../../ui/Tiles.tsx";
import { PhrasePanel } from "../board/PhrasePanel.tsx";
import { describeAction } from "./story.ts";
import "./wheel-room.css";

export type WheelReplay = Replay<WheelRules, ReplayPlays> & ReplayPhrases;
type Props = ReplayStageProps<WheelReplay>;

export function PhraseHeading({ timeline: { replay }, time }: Props): JSX.Element {
  const number = openAt(replay.phrases, time);
  if (replay.phrases[number]?.tossUp)
    return <h2 class="replay-decider">{matchText().suddenDeath}</h2>;
  return <h2>{wheelRoomText().word(number + 1, replay.rules.words)}</h2>;
}

function describe(actions: PhrasePlay["actions"]): string {
  const action = actions.at(-1);
  if (!action) return "";
  const gain = action.earned - (actions.at(-2)?.earned ?? 0);
  return (
    describeAction({ action, gain })?.text ?? (action.type === "spun" ? String(action.prize) : "")
  );
}

/** The phrase as far as anyone had uncovered it, above each player's letters and last move. */
export function WheelReplayStage({ timeline, shown, time }: Props): JSX.Element {
  const { replay, tracks } = timeline;
  const { language, countInMs } = replay.rules;
  const number = openAt(replay.phrases, time);
  const { text = "", category = "" } = replay.phrases[number] ?? {};
  const actionsOf = ({ plays }: ReplayPlays): PhrasePlay["actions"] =>
    plays.find((play) => play.number === number)?.actions.filter(({ at }) => at <= time) ?? [];
  const callsOf = (track: ReplayPlays): { letter: string; count: number }[] =>
    actionsOf(track).filter((action) => action.type === "called");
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
      <PhrasePanel category={category} hint={null} words={words} />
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
              <small class="muted">{describe(actionsOf(track))}</small>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
