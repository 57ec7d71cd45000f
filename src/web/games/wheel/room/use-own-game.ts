import { useEffect, useRef, useState } from "preact/hooks";
import type { GoView } from "../../../../core/games/wheel/match/view.ts";
import { wheelText } from "../../../locales/play.ts";
import { wheelRoomText } from "../../../locales/room.ts";
import { allowsMotion } from "../../../ui/motion.ts";
import type { Message } from "../../../ui/Status.tsx";
import { SPIN_MS } from "../board/Spinner.tsx";
import { narrate } from "../solo/narrate.ts";
import type { Scene } from "./Stage.tsx";

export interface OwnGame extends Scene {
  /** The game as the player knows it: a spin is stored at once, but counts here when it rests. */
  readonly known: GoView;
  skip(): void;
}

function tell({ status, last }: GoView): Message {
  const text = wheelRoomText();
  if (status === "solved") return { text: text.uncovered, tone: "good" };
  if (status === "missed") return { text: text.outOfLives, tone: "bad" };
  return narrate(last && last.deed.type !== "timed-out" ? last.deed : undefined, last?.gain ?? 0);
}

/** A player's own game in All at once; null in any other mode. */
export function useOwnGame(board: GoView | null): OwnGame | null {
  const rested = useRef(board);
  const [, redraw] = useState<object>();

  const before = rested.current;
  const spinning =
    allowsMotion() &&
    board !== null &&
    board.number === before?.number &&
    board.spins > before.spins;
  if (!spinning) rested.current = board;
  const latest = useRef(board);
  latest.current = board;
  const skip = (): void => {
    rested.current = latest.current;
    redraw({});
  };
  useEffect(() => {
    if (!spinning) return;
    const timer = setTimeout(skip, SPIN_MS);
    return () => clearTimeout(timer);
  }, [spinning]);

  const known = rested.current;
  if (!board || !known) return null;
  const message = spinning ? { text: wheelText().spinning } : tell(known);
  return {
    known,
    puzzle: { ...known, spins: board.spins, segment: board.segment },
    message,
    spinning,
    skip,
  };
}
