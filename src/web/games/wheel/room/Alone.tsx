import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { WheelRules } from "../../../../core/games/wheel/match/rules.ts";
import type { GoView, TableView } from "../../../../core/games/wheel/match/view.ts";
import type { AloneProps } from "../../../kit/room/room-game.ts";
import { withMeaning } from "../../../locales/format.ts";
import { commonText, wheelText } from "../../../locales/play.ts";
import { Keyboard } from "../../../ui/Keyboard.tsx";
import { Counter, type Message, MessageLine } from "../../../ui/Status.tsx";
import { type Key, useKeys } from "../../../ui/use-keys.ts";
import { marksOfTried, Puzzle } from "../board/Puzzle.tsx";
import { SolveButton } from "../board/SolveButton.tsx";
import { Spinner } from "../board/Spinner.tsx";
import { useStory } from "./story.ts";
import { type OwnGame, useOwnGame } from "./use-own-game.ts";

export function WheelAlone({
  match,
  board,
  alert,
  onMove,
}: AloneProps<WheelRules, TableView, GoView>): JSX.Element {
  const text = wheelText();
  const own = useOwnGame(board) as OwnGame;
  const { puzzle, known, spinning } = own;
  const { language } = match.rules;
  const [refusal, setRefusal] = useState<{ on: GoView; text: string | null } | null>(null);
  const draft = useMemo(() => signal(""), [board.number]);
  const open = known.status === "open";
  const ready = open && !spinning && puzzle.stake === null;
  const marks = marksOfTried(puzzle.tried);
  const send = async (move: object): Promise<void> =>
    setRefusal({ on: board, text: await onMove(move) });
  const onKey = (key: Key): void => {
    if (spinning) own.skip();
    else if (key === " ") ready && send({ type: "spin" });
    else if (open && key.length === 1 && !marks.has(key)) void send({ type: "call", letter: key });
  };
  useKeys(language, onKey);

  const ended = open ? null : match.play.ended;
  const problem = alert ?? (refusal?.on === board && refusal.text);
  let { message } = own as { message: Message };
  if (!open)
    message = {
      text: known.status === "solved" ? text.won : text.lost,
      tone: known.status === "solved" ? "good" : "bad",
      testId: "outcome",
    };
  if (problem) message = { text: problem, tone: "bad" };
  useStory(message, puzzle.words, spinning);
  const solve = ready && (
    <SolveButton
      hint={puzzle.hint}
      draft={draft}
      words={puzzle.words}
      onSolve={(answer) => void send({ type: "solve", text: answer })}
    />
  );
  return (
    <div class="wheel-play">
      <Puzzle
        id={board.number}
        {...puzzle}
        {...(ended && {
          words: ended.words,
          answer: withMeaning(ended.text, ended.meaning),
        })}
        tool={
          <>
            <Counter icon="heart" label={text.lives} value={known.lives} testId="lives" />
            <Counter icon="star" label={commonText().points} value={known.points} testId="score" />
          </>
        }
      />
      <MessageLine {...message} action={solve} />
      <Spinner
        {...puzzle}
        spinning={spinning}
        ready={ready || spinning}
        onPress={() => onKey(" ")}
      />
      <Keyboard
        language={language}
        marks={marks}
        isDisabled={(key) => !open || puzzle.stake === null || marks.has(key)}
        onKey={onKey}
      />
    </div>
  );
}
