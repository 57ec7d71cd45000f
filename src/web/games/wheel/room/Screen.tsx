import type { JSX } from "preact";
import { MAX_BOARDS_SHOWN } from "../../../../core/match/form.ts";
import { partyText } from "../../../locales/night.ts";
import { useTickingCountIn } from "../../../match/clocks.tsx";
import { Called } from "./Called.tsx";
import { publicScene, Stage } from "./Stage.tsx";
import type { WheelProps } from "./story.ts";
import { TurningTiles } from "./TurningTiles.tsx";
import { Writers } from "./Writing.tsx";

/** One row, so that the phrase stays the largest thing on the wall. */
const SEATS_BESIDE_THE_WHEEL = 6;

export function WheelScreen(props: WheelProps): JSX.Element {
  const { room, match } = props;
  const { play } = match;
  const countIn = useTickingCountIn(props);
  if (play.writing) {
    return (
      <div class="screen-writing">
        <h2>{partyText().onPhones}</h2>
        <p>{partyText().writeNote}</p>
        <Writers {...props} />
      </div>
    );
  }
  const showsTiles = play.mode === "all" && room.overview.value.ranked <= MAX_BOARDS_SHOWN;
  return (
    <Stage
      {...props}
      {...publicScene(props)}
      countIn={countIn}
      seats={play.mode === "turns" ? SEATS_BESIDE_THE_WHEEL : MAX_BOARDS_SHOWN}
      players={showsTiles && <TurningTiles {...props} words={play.words} />}
      keys={<Called tried={play.tried} />}
    />
  );
}
