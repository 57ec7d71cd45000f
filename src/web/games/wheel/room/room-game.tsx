import type { JSX } from "preact";
import type { KeptMatch } from "../../../../core/game/played.ts";
import type { RunRules } from "../../../../core/game/run.ts";
import { MAX_TURN_SIDES, WHEEL_RULES } from "../../../../core/games/wheel/match/rules.ts";
import { resultOfPhrase } from "../../../../core/games/wheel/result.ts";
import type { KeptPhrase } from "../../../../core/games/wheel/schemas.ts";
import { entryOfPhrase } from "../../../../core/words/phrases.ts";
import { formatNumber, withMeaning } from "../../../locales/format.ts";
import { partyText } from "../../../locales/night.ts";
import { commonText } from "../../../locales/play.ts";
import { statsText } from "../../../locales/results.ts";
import { wheelRoomText } from "../../../locales/room.ts";
import { wheelText } from "../../../locales/wheel.ts";
import type { RoomGame } from "../../../match/room/room-game.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Chances } from "./Chances.tsx";
import { WheelRoomPlay } from "./Play.tsx";
import type { WheelReplay } from "./Replay.tsx";
import { PhraseHeading, WheelReplayStage } from "./Replay.tsx";
import { WheelScreen } from "./Screen.tsx";
import { TurnClock } from "./Stage.tsx";
import type { WheelMatchView } from "./story.ts";

const Help = deferred(async () => (await import("../Help.tsx")).WheelHelp);

function keep({ rules, phrases, players }: WheelReplay): ReturnType<RoomGame["keep"]> {
  const played = (players[0]?.plays ?? []).flatMap((play) => {
    const [{ number, earned }, { found: solved, effort: mistakes }] = [play, resultOfPhrase(play)];
    const { text, spelling = text, meaning, details } = phrases[number] ?? {};
    const satOut = play.isAuthor || phrases[number]?.vetoed;
    return spelling && !satOut
      ? [{ text: spelling, meaning, details, solved, mistakes, earned }]
      : [];
  });
  return { rules: { language: rules.language, words: null, countdownMs: null }, boards: played };
}

function Recap({ kept }: { kept: KeptMatch<RunRules, KeptPhrase> }): JSX.Element | null {
  const text = wheelRoomText();
  if (kept.boards.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{text.yourPhrases}</h2>
      <ol class="phrase-list">
        {kept.boards.map(({ text: phrase, meaning, solved, earned }, index) => (
          <li key={index}>
            <bdi>{withMeaning(phrase, meaning)}</bdi>
            {solved && (
              <span role="img" aria-label={text.states.solved}>
                <Icon name="check" />
              </span>
            )}
            <b class="display">{formatNumber(earned)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

export const wheelRoomGame: RoomGame = {
  id: "wheel",
  rules: WHEEL_RULES,
  lingerMs: 3500,
  name: () => commonText().wheel,
  wording: wheelRoomText,
  advise({ format }, { players, teams, bots }) {
    if (format === "guests" && players - bots < 3) return partyText().tooFewGuests;
    // Without teams, so many play all at once in any case.
    const isCrowd = format === "turns" && teams > 0 && players > 2 * MAX_TURN_SIDES;
    return isCrowd ? wheelRoomText().crowd : null;
  },
  formatScore: (points) => statsText().points(points),
  explain: ({ refused }) =>
    ({ ...wheelText().refusals, ...wheelRoomText().refusals, ...partyText().refusals })[refused],
  canVeto: ({ play }: WheelMatchView) => play.isGuests,
  describeLostMove: () => wheelRoomText().undelivered,
  Help: () => <Help topic="wheelRoom" />,
  Progress: Chances,
  Play: WheelRoomPlay,
  Screen: WheelScreen,
  Clock: TurnClock,
  keep,
  missesOf: ({ boards }: KeptMatch<RunRules, KeptPhrase>) =>
    boards.flatMap((board) => (board.solved && !board.mistakes ? [] : entryOfPhrase(board))),
  Recap,
  ReplayHeading: PhraseHeading,
  ReplayStage: WheelReplayStage,
  moveTimes: (_, shown: WheelReplay["players"]) =>
    shown
      .flatMap(({ plays }) => plays.flatMap(({ actions }) => actions.map(({ at }) => at)))
      .sort((a, b) => a - b),
};
