import type { JSX } from "preact";
import type { PuzzleView } from "../../../../core/games/wheel/view.ts";
import type { Seat } from "../../../../core/match/match.ts";
import { isolate } from "../../../locales/format.ts";
import { partyText } from "../../../locales/night.ts";
import { playersHere } from "../../../match/room/live-room.ts";
import { ReactionBar } from "../../../match/room/Reactions.tsx";
import { announce } from "../../../ui/announce.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useChange } from "../../../ui/use-change.ts";
import { Called } from "./Called.tsx";
import type { WheelProps } from "./story.ts";

interface OffersProps extends WheelProps {
  /** Nobody on this device has a move to make. */
  waits: boolean;
  tried: PuzzleView["tried"];
  onBuzz: (seat: Seat) => void;
}

/** What a device can do out of turn. While it waits, this takes the keyboard's place. */
export function Offers(props: OffersProps): JSX.Element | null {
  const { room, view, match, waits, tried } = props;
  const { buzz } = match.rules;
  if (!buzz && !(waits && view.reactions)) return null;
  return (
    <div class={waits ? "wheel-offers waiting" : "wheel-offers"}>
      {waits && <Called tried={tried} />}
      {!view.paused && <BuzzButtons {...props} />}
      {waits && <ReactionBar room={room} view={view} />}
    </div>
  );
}

/** One for each player on this device who may still stop play. Whoever has the turn needs none to solve. */
function BuzzButtons({ room, match, onBuzz }: OffersProps): JSX.Element {
  const text = partyText();
  const { buzzing, turn } = match.play;
  const here = playersHere(room);
  const able = here.filter(
    ({ seat, board }) => board === "open" && buzzing?.spent.includes(seat) === false,
  );
  useChange(able.length > 0, (could) => could || announce(text.buzzOpen));
  return (
    <>
      {able
        .filter(({ seat }) => seat !== turn?.seat)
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
