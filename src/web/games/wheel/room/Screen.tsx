import type { JSX } from "preact";
import { wheelRoomText } from "../../../locales/room.ts";
import { useCountIn } from "../../../match/clocks.tsx";
import { Tiles } from "../../../ui/Tiles.tsx";
import { marksOfTried } from "../board/PhrasePanel.tsx";
import { publicScene, Stage } from "./Stage.tsx";
import type { WheelProps } from "./story.ts";

/** One row, so that the phrase stays the largest thing on the wall. */
const SEATS_ON_A_WALL = 5;

export function WheelScreen(props: WheelProps): JSX.Element {
  const { play } = props.match;
  const countIn = useCountIn(props);
  const called = play.mode === "turns" && play.tried.length > 0 && (
    <div
      class="called"
      role="img"
      aria-label={`${wheelRoomText().called}: ${play.tried.map(({ letter }) => letter).join(", ")}`}
    >
      <Tiles
        letters={play.tried.map(({ letter }) => letter).join("")}
        marks={[...marksOfTried(play.tried).values()]}
      />
    </div>
  );
  return (
    <Stage
      {...props}
      {...publicScene(props)}
      countIn={countIn}
      seats={SEATS_ON_A_WALL}
      keys={called}
    />
  );
}
