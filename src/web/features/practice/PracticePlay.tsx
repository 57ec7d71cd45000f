import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { RunView } from "../../../core/game/view.ts";
import { gradesIn } from "../../../core/modes/practice.ts";
import { stateOf } from "../../../core/modes/setup.ts";
import { idOf } from "../../../core/words/pack.ts";
import { webGame } from "../../games/list.ts";
import { practiceText } from "../../locales/homework.ts";
import { localLink } from "../../run/local-link.ts";
import { NextCard } from "../../run/NextCard.tsx";
import { useRun } from "../../run/use-run.ts";
import { gradeSitting, type Sitting, sittingKeeper } from "./sitting.ts";
import "./practice.css";

interface PracticePlayProps extends Sitting {
  /** The pack's, as far as that gives no word away. */
  name: string;
  options: ComponentChildren;
  onEnd: () => void;
}

export function PracticePlay({
  run,
  queue,
  words,
  name,
  options,
  onEnd,
}: PracticePlayProps): JSX.Element {
  const text = practiceText();
  const { form, Play, goesOnByItself } = webGame(run.game);
  const link = useRun(() => localLink(form, run, words, sittingKeeper(run)), [run]);
  const view = link.view.value as RunView;
  const graded = gradesIn(form, stateOf(link.run.value));
  useEffect(() => void gradeSitting(link.run.value), [link, graded.size]);
  useEffect(() => void (view.endedBy && onEnd()), [link, view.endedBy]);
  const board = view.boards.at(-1);
  // The word on show counts until the player goes on from it.
  const isGraded = board?.status !== "open" || board.repeats !== undefined;
  const left = Math.max(
    1,
    queue.filter((entry) => !graded.has(idOf(entry))).length + Number(isGraded),
  );
  return (
    <Play
      id={`${run.id}:${run.createdAt}`}
      view={view}
      link={link}
      page={{ title: text.title, options, status: <span class="pill">{text.left(left)}</span> }}
      extra={() => (
        <p class="practice-name muted" dir="auto">
          {name}
        </p>
      )}
    >
      {view.waiting && !goesOnByItself && (
        <NextCard onNext={() => link.send({ type: "next", wordNumber: board?.number ?? 0 })} />
      )}
    </Play>
  );
}
