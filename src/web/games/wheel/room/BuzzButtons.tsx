import type { JSX } from "preact";
import type { Seat } from "../../../../core/match/match.ts";
import { isolate } from "../../../locales/format.ts";
import { partyText } from "../../../locales/night.ts";
import { playersHere } from "../../../match/room/live-room.ts";
import { announce } from "../../../ui/announce.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useChange } from "../../../ui/use-change.ts";
import type { WheelProps } from "./story.ts";

interface BuzzProps extends WheelProps {
  /** Whoever has the turn, and so needs no button to solve. */
  except?: Seat;
  onBuzz: (seat: Seat) => void;
}

/** One for each player on this device who may still stop play. */
export function BuzzButtons({ room, match, except, onBuzz }: BuzzProps): JSX.Element {
  const text = partyText();
  const { buzzing } = match.play;
  const here = playersHere(room);
  const able = here.filter(
    ({ seat, board }) => board === "open" && buzzing?.spent.includes(seat) === false,
  );
  useChange(able.length > 0, (could) => could || announce(text.buzzOpen));
  return (
    <>
      {able
        .filter(({ seat }) => seat !== except)
        .map(({ seat, name }) => (
          <Button
            key={seat}
            label={here.length > 1 ? text.buzzAs(isolate(name)) : text.buzzButton}
            look={here.length > 1 ? "primary" : "primary large"}
            onClick={() => onBuzz(seat)}
          />
        ))}
    </>
  );
}
