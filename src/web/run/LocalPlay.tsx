import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { WordSource } from "../../core/game/game.ts";
import type { Run } from "../../core/game/played.ts";
import type { RunView } from "../../core/game/view.ts";
import { keeperOf, localLink } from "./local-link.ts";
import type { Playable, PlayProps, ResultParts } from "./play-props.ts";
import { useRun } from "./use-run.ts";

interface LocalPlayProps extends Pick<PlayProps, "tool" | "progress"> {
  game: Playable;
  run: Run;
  words: WordSource;
  title: string;
  back?: string;
  /** The page's settings. They get a way to end the run, if one is under way. */
  options?(finish: (() => void) | null): ComponentChildren;
  /** Given the run as far as the player has seen it. */
  extra?(known: Run, view: RunView): ComponentChildren;
  ending(run: Run): ResultParts;
  onEnd?(): void;
}

/** A run that this browser plays and keeps, from its first move to its result. */
export function LocalPlay(props: LocalPlayProps): JSX.Element {
  const { game, run: initial, words, title, back } = props;
  const link = useRun(() => localLink(game.form, initial, words, keeperOf(initial)), [initial]);
  const [run, view] = [link.run.value, link.view.value as RunView];
  useEffect(() => void (view.endedBy && props.onEnd?.()), [view.endedBy, run.id]);
  const options = (close: () => void): ComponentChildren => {
    const finish = (): void => {
      void link.send({ type: "finish" });
      close();
    };
    return props.options?.(game.canFinish && view.started && !view.endedBy ? finish : null);
  };
  const upTo = (step: number): Run =>
    step === view.step ? run : { ...run, events: run.events.slice(0, step) };
  return (
    <game.Play
      id={run.id}
      view={view}
      link={link}
      page={{ title, back, options }}
      extra={(known) => props.extra?.(upTo(known.step), known)}
      tool={props.tool}
      progress={props.progress}
      ending={props.ending(run)}
    />
  );
}
