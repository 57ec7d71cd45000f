import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../../core/match/match.ts";
import type { Standing } from "../../../../core/room/view.ts";
import { isolate } from "../../../locales/format.ts";
import { wheelRoomText } from "../../../locales/room.ts";
import { wheelText } from "../../../locales/wheel.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";

interface TossUpProps {
  /** Those on this device who still have their try. */
  players: readonly Standing[];
  /** Several people play on it, so each try goes by its own button. */
  shared: boolean;
  onSolve: (text: string, seat: Seat) => void;
}

/** It stands beside the phrase rather than over it, since letters keep coming in a toss-up. Whoever buzzes in gets it too. */
export function TossUpForm({ players, shared, onSolve }: TossUpProps): JSX.Element {
  const text = wheelText();
  const [answer, setAnswer] = useState("");
  const solveAs = (seat: Seat): void => {
    setAnswer("");
    if (answer) onSolve(answer, seat);
  };
  // The form comes while the page is open, when a browser no longer heeds `autofocus`.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.parentElement?.querySelector("input")?.focus(), []);
  const [first, second] = players;
  return (
    <Form class="toss-up" onSubmit={() => first && !second && solveAs(first.seat)}>
      <TextField label={text.yourAnswer} value={answer} onChange={setAnswer} />
      <div ref={box} class="actions">
        {players.map(({ seat, name }) => (
          <Button
            label={shared ? wheelRoomText().solveAs(isolate(name)) : text.solve}
            look="primary"
            key={seat}
            onClick={() => solveAs(seat)}
          />
        ))}
      </div>
    </Form>
  );
}
