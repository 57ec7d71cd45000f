import type { JSX } from "preact";
import { earliest } from "../../../../core/base/time.ts";
import { nightText } from "../../../locales/night.ts";
import { MatchClock, RoundFacts } from "../../../match/clocks.tsx";
import type { MatchProps } from "../../../match/room/live-room.ts";
import { TeamScores } from "../../../match/TeamScores.tsx";
import { Logo } from "../../../ui/Logo.tsx";
import { useDelayed } from "../../../ui/timers.ts";
import { useSeconds } from "../../../ui/use-seconds.ts";
import { useMusic } from "./music.ts";
import { ScreenHead } from "./ScreenHead.tsx";
import { ScreenHeadline } from "./ScreenHeadline.tsx";
import { ScreenResults } from "./ScreenResults.tsx";

/** The last answer stays a little longer than on a phone, to be read from afar. */
const ANSWER_MS = 1500;
const HURRY_SECONDS = 10;

export function ScreenMatch(props: MatchProps): JSX.Element {
  const { room, view, match } = props;
  const { Screen, Clock, lingerMs } = room.game.value;
  const over = useDelayed(
    match.stage === "over" && !view.night && !view.duel,
    lingerMs + ANSWER_MS,
  );
  const lastSeconds = useSeconds(() =>
    room.timeLeft(earliest([match.endsInMs, match.closesInMs]) ?? 0),
  );
  const hurry = !view.paused && lastSeconds > 0 && lastSeconds <= HURRY_SECONDS;
  useMusic(over ? "finale" : hurry ? "hurry" : null);
  return (
    <>
      <ScreenHead room={room} view={view} title={over ? <Logo /> : <ScreenTitle {...props} />}>
        <MatchClock {...props} />
        {Clock && <Clock {...props} />}
      </ScreenHead>
      {!over && <TeamScores {...props} />}
      <div class="screen-body">{over ? <ScreenResults {...props} /> : <Screen {...props} />}</div>
      {!over && <ScreenHeadline {...props} />}
    </>
  );
}

function ScreenTitle(props: MatchProps): JSX.Element {
  const { night } = props.view;
  const { wordNumber, heldAfter, rules } = props.match;
  const round = night?.round && !rules.playOff && nightText().names[night.round];
  const hasWord = (wordNumber ?? heldAfter) !== null && rules.words !== 1;
  if (round && !hasWord) return <h2 class="screen-round alone">{round}</h2>;
  return (
    <div>
      {round && <p class="screen-round display">{round}</p>}
      <RoundFacts {...props} number={wordNumber} />
    </div>
  );
}
