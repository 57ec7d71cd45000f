import { useEffect, useState } from "preact/hooks";
import { isRefusal } from "../../../../core/engine/refusal.ts";
import { view } from "../../../../core/games/wheel/view.ts";
import {
  decide,
  type WheelCommand,
  type WheelRefusal,
} from "../../../../core/games/wheel/wheel.ts";
import { foldWheel, type WheelGame } from "../../../kit/records/game-records.ts";
import { useGame } from "../../../kit/records/use-game.ts";
import { wheelText } from "../../../locales/play.ts";
import { announce } from "../../../ui/announce.tsx";
import { cue } from "../../../ui/cues.ts";
import { allowsMotion } from "../../../ui/motion.ts";
import type { Message } from "../../../ui/Status.tsx";
import { useChange } from "../../../ui/use-change.ts";
import { describePhrase } from "../board/PhraseBoard.tsx";
import { SPIN_MS } from "../board/Spinner.tsx";
import { narrate } from "./narrate.ts";

interface WheelInPlay {
  readonly game: WheelGame;
  /** The game as the player knows it: a spin is stored at once, but counts here when it rests. */
  readonly known: WheelGame;
  readonly spinning: boolean;
  readonly message: Message;
  /** During a spin, a command only brings the wheel to rest. */
  send(command: WheelCommand): void;
  skip(): void;
}

export function useWheel(initial: WheelGame, solving: boolean): WheelInPlay {
  const text = wheelText();
  const [game, play] = useGame<WheelGame, WheelRefusal>(initial);
  const [spun, setSpun] = useState<WheelGame | null>(null);
  const [refusal, setRefusal] = useState<{ on: WheelGame; text: string } | null>(null);
  const spinning = spun === game;
  const upTo = (end: number): WheelGame => ({ ...game, events: game.events.slice(0, end) });
  const known = spinning ? upTo(-1) : game;
  const move = known.events.at(-1);
  const story = narrate(
    move,
    foldWheel(known).points - foldWheel(upTo(known.events.length - 1)).points,
  );

  useEffect(() => {
    if (!spun) return;
    const timer = setTimeout(() => setSpun(null), SPIN_MS);
    return () => clearTimeout(timer);
  }, [spun]);

  useChange(move, () => {
    const { lives, words, status } = view(foldWheel(known));
    if (!move || status === "won") return;
    const found = move.type === "called" && move.count > 0;
    const detail = found
      ? describePhrase(words)
      : story.tone === "news"
        ? ""
        : text.livesLeft(lives);
    announce(`${story.text} ${detail}`.trim());
    cue(story.tone === "good" || story.tone === "bad" ? story.tone : "mark");
  });

  const send = (command: WheelCommand): void => {
    setSpun(null);
    // A second tap on the letter just called must not replace what it brought.
    const isRepeat =
      command.type === "call" && move?.type === "called" && move.letter === command.letter;
    if (spinning || isRepeat) return;
    const result = play((latest) =>
      decide(foldWheel(latest), command, { now: Date.now(), solving }),
    );
    if (isRefusal(result)) {
      setRefusal({ on: game, text: text.refusals[result.refused] });
      announce(text.refusals[result.refused]);
    } else if (command.type === "spin" && allowsMotion()) {
      setSpun(result);
      cue("spin");
    }
  };

  let message = story;
  if (spinning) message = { text: text.spinning };
  else if (refusal?.on === game) message = { text: refusal.text, tone: "bad" };
  return { game, known, spinning, message, send, skip: () => setSpun(null) };
}
