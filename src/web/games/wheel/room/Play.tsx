import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { RoomWheelMove } from "../../../../core/games/wheel/schemas.ts";
import type { WheelView } from "../../../../core/games/wheel/view.ts";
import type { Seat } from "../../../../core/match/match.ts";
import type { SeatView } from "../../../../core/room/view.ts";
import { commonText } from "../../../locales/play.ts";
import { wheelRoomText } from "../../../locales/room.ts";
import { wheelText } from "../../../locales/wheel.ts";
import { MatchPage, useSpokenCountIn } from "../../../match/MatchPage.tsx";
import { playersHere, sendMove } from "../../../match/room/live-room.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Keyboard } from "../../../ui/Keyboard.tsx";
import { Counter, type Message } from "../../../ui/Status.tsx";
import type { Key } from "../../../ui/use-keys.ts";
import { useKeys } from "../../../ui/use-keys.ts";
import { Counters } from "../board/Counters.tsx";
import { marksOfTried } from "../board/PhrasePanel.tsx";
import { SolveForm } from "../board/SolveForm.tsx";
import { useSpin } from "../board/use-spin.ts";
import { narrate } from "../play/narrate.ts";
import { Offers } from "./Offers.tsx";
import type { Scene } from "./Stage.tsx";
import { publicScene, Stage, TurnClock } from "./Stage.tsx";
import type { WheelProps } from "./story.ts";
import { tellDevice } from "./story.ts";
import { TossUpForm } from "./TossUpForm.tsx";
import { Writing } from "./Writing.tsx";

/** A player's own game in All at once; null in any other mode. */
function useOwnGame(board: WheelView | null): (Scene & { known: WheelView; skip(): void }) | null {
  const text = wheelRoomText();
  const { known, spinning, skip } = useSpin(String(board?.number), board?.spins ?? 0, board);
  if (!board || !known) return null;
  let message = spinning ? { text: wheelText().spinning } : narrate(known);
  if (known.status === "solved") message = { text: text.uncovered, tone: "good" };
  if (known.status === "missed") message = { text: text.outOfLives, tone: "bad" };
  return {
    known,
    puzzle: { ...known, spins: board.spins, segment: board.segment },
    message,
    spinning,
    skip,
  };
}

export function WheelRoomPlay(props: WheelProps): JSX.Element {
  return props.match.play.writing ? <Writing {...props} /> : <PhrasePlay {...props} />;
}

function PhrasePlay(props: WheelProps): JSX.Element {
  const { room, view, match } = props;
  const { turn, mode, buzz } = match.play;
  const seat = room.seat.value as SeatView<WheelView> | null;
  const own = useOwnGame(seat?.matchNumber === view.matchNumber ? seat.board : null);
  const countIn = useSpokenCountIn(props);
  const scene = own ?? publicScene(props);
  const { puzzle } = scene;

  const here = playersHere(room);
  const open = here.filter(({ board }) => board === "open");
  const mover = own
    ? own.known.status === "open" && seat
    : here.find((player) => player.seat === turn?.seat);
  const buzzer = here.find((player) => player.seat === buzz?.seat);
  const canMove = Boolean(mover) && !buzz && !view.paused && countIn === 0 && !scene.spinning;
  const ready = canMove && puzzle.stake === null;

  const moment = `${match.wordNumber}.${turn?.step ?? own?.known.actions}.${view.paused}`;
  const [refusal, setRefusal] = useState<{ at: string; text: string } | null>(null);
  // One move at a time, so that a double tap is one tap.
  const sending = useRef(false);
  const send = async (move: RoomWheelMove, by = mover ? mover.seat : undefined): Promise<void> => {
    if (sending.current) return;
    sending.current = move.type !== "begin-solving";
    const reason = await sendMove(props, match.wordNumber ?? 0, { ...move, step: turn?.step }, by);
    sending.current = false;
    setRefusal(reason ? { at: moment, text: reason } : null);
  };

  const marks = marksOfTried(puzzle.tried);
  const onKey = (key: Key): void => {
    if (own?.spinning) own.skip();
    else if (ready && key === " ") void send({ type: "spin" });
    else if (canMove && key !== " " && key.length === 1) {
      // A second tap on the letter just called must not replace what it brought.
      if (puzzle.stake !== null || !marks.has(key)) void send({ type: "call", letter: key });
    }
  };
  useKeys(match.rules.language, onKey);

  const [solvingAt, setSolvingAt] = useState<string | null>(null);
  const draft = useMemo(() => signal(""), [match.wordNumber, here.length > 1 && turn?.seat]);
  const beginSolving = (): void => {
    setSolvingAt(moment);
    if (turn) void send({ type: "begin-solving" });
  };
  const solve = (answer: string, by?: Seat): void => {
    setSolvingAt(null);
    void send({ type: "solve", text: answer }, by);
  };

  const message: Message =
    refusal?.at === moment
      ? { text: refusal.text, tone: "bad" }
      : (tellDevice(props) ?? scene.message);
  const action = ready && <Button label={wheelText().solve} look="solve" onClick={beginSolving} />;
  const isTyping = mode === "toss-up" && open.length > 0;
  const counters = own ? (
    <Counters {...own.known} />
  ) : (
    <>
      <TurnClock {...props} />
      {here.length === 1 && here[0]?.playing && (
        <Counter icon="star" label={commonText().points} value={here[0].points} testId="score" />
      )}
    </>
  );
  return (
    <MatchPage {...props} hasBoard counters={counters}>
      <Stage
        {...props}
        {...scene}
        message={{ ...message, action }}
        countIn={countIn}
        seats={4}
        ready={ready || Boolean(own?.spinning)}
        onSkip={own?.skip}
        onSpin={() => onKey(" ")}
        instead={
          (buzzer || isTyping) && (
            <TossUpForm
              players={buzzer ? [buzzer] : open}
              shared={here.length > 1}
              onSolve={solve}
            />
          )
        }
        keys={
          <>
            {mode !== "toss-up" && !buzzer && (
              <Keyboard
                language={match.rules.language}
                marks={marks}
                isDisabled={(key) => !canMove || puzzle.stake === null || marks.has(key)}
                onKey={onKey}
              />
            )}
            {!buzzer && (
              <Offers
                {...props}
                waits={!mover && !isTyping}
                tried={puzzle.tried}
                onBuzz={(by) => send({ type: "buzz" }, by)}
              />
            )}
          </>
        }
      />
      {solvingAt === moment && (
        <Dialog title={wheelText().solve} onClose={() => setSolvingAt(null)}>
          <SolveForm hint={puzzle.hint} draft={draft} words={puzzle.words} onSolve={solve} />
        </Dialog>
      )}
    </MatchPage>
  );
}
