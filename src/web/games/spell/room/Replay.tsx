import type { JSX } from "preact";
import type { SpellRules } from "../../../../core/games/spell/match/rules.ts";
import type { ReplayAnswers, ReplayWords } from "../../../../core/games/spell/match/view.ts";
import type { Replay } from "../../../../core/room/replay.ts";
import { withMeaning } from "../../../locales/format.ts";
import { boardText } from "../../../locales/play.ts";
import { matchText, replayText } from "../../../locales/room.ts";
import { spellRoomText } from "../../../locales/spell.ts";
import { LineSample } from "../../../match/replay/LeadChart.tsx";
import { lineOf, openAt, placesAt, scoreAt } from "../../../match/replay/timeline.ts";
import { Name } from "../../../match/room/Name.tsx";
import type { ReplayStageProps } from "../../../match/room/room-game.ts";
import { Icon } from "../../../ui/Icon.tsx";
import "../board/words.css";

export type SpellReplay = Replay<SpellRules, ReplayAnswers> & ReplayWords;
type Props = ReplayStageProps<SpellReplay>;

export function WordHeading({ timeline: { replay }, time }: Props): JSX.Element {
  if (time >= (replay.suddenDeathAt ?? Infinity))
    return <h2 class="replay-decider">{matchText().suddenDeath}</h2>;
  return <h2>{spellRoomText().word(openAt(replay.words, time) + 1, replay.rules.words)}</h2>;
}

/** The word, and who had answered it by then. A wrong spelling is shown only to the one who wrote it. */
export function Answers({ timeline, shown, time }: Props): JSX.Element {
  const { replay } = timeline;
  const number = openAt(replay.words, time);
  const word = replay.words[number]?.word;
  const placeOf = placesAt(timeline, time);
  return (
    <section class="card stack">
      <p class="spell-replayed" dir="auto">
        {word && withMeaning(word.text, word.meaning)}
      </p>
      <ol class="spell-words">
        {shown.map((track) => {
          const board = track.boards.find(
            (each) => each.number === number && (each.at ?? Infinity) <= time,
          );
          const [isRight, score] = [board?.status === "solved", scoreAt(track, time)];
          return (
            <li key={track.seat} data-right={isRight} data-testid="replay-board">
              <LineSample line={lineOf(timeline, track)} />
              <div>
                <Name of={track} />
              </div>
              {board?.reply && <bdi>{board.reply.typed}</bdi>}
              {board && (
                <span
                  role="img"
                  aria-label={spellRoomText().endings[isRight ? "solved" : "missed"]}
                >
                  <Icon name={isRight ? "check" : "close"} />
                </span>
              )}
              <span
                class="display"
                role="img"
                aria-label={replayText().standing(placeOf(track), boardText().words(score))}
              >
                {score}
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
