import { useEffect, useState } from "preact/hooks";
import { isRefusal } from "../../core/game.ts";
import { view } from "../../core/wheel/view.ts";
import { decide, type WheelCommand, type WheelRefusal } from "../../core/wheel/wheel.ts";
import { wheelText } from "../i18n/wheel.ts";
import { foldWheel, type WheelGame } from "../storage/game-records.ts";
import { useGame } from "../storage/use-game.ts";
import { announce } from "../ui/announce.tsx";
import { cue } from "../ui/cues.ts";
import type { Message } from "../ui/Status.tsx";
import { useChange } from "../ui/use-change.ts";
import { narrate } from "./narrate.ts";
import { describePhrase } from "./PhraseBoard.tsx";
import { SPIN_MS } from "./Spinner.tsx";

interface WheelInPlay {
  readonly game: WheelGame;
  /** The game as the player knows it: a spin is stored at once, but counts here when it rests. */
  readonly known: WheelGame;
  readonly spinning: boolean;
  readonly message: Message;
  /** During a spin, any command first brings the wheel to rest. */
  send(command: WheelCommand): void;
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
  const story = narrate(move, foldWheel(upTo(known.events.length - 1)));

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
    if (spinning && (command.type !== "call" || foldWheel(game).stake === null)) return;
    const result = play((latest) =>
      decide(foldWheel(latest), command, { now: Date.now(), solving }),
    );
    if (isRefusal(result)) {
      setRefusal({ on: game, text: text.refusals[result.refused] });
      announce(text.refusals[result.refused]);
    } else if (command.type === "spin" && !matchMedia("(prefers-reduced-motion)").matches) {
      setSpun(result);
      cue("spin");
    }
  };

  let message = story;
  if (spinning) message = { text: text.spinning };
  else if (refusal?.on === game) message = { text: refusal.text, tone: "bad" };
  return { game, known, spinning, message, send };
}
