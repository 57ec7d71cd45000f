import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SpellView } from "../../../../core/games/spell/board.ts";
import { judgeAnswer } from "../../../../core/games/spell/judge.ts";
import type { SpellMove, SpellRunRules } from "../../../../core/games/spell/schemas.ts";
import { spellText } from "../../../locales/spell.ts";
import type { PlayProps } from "../../../run/play-props.ts";
import { announce } from "../../../ui/announce.tsx";
import { cue } from "../../../ui/cues.ts";
import { useTimeout } from "../../../ui/timers.ts";
import { useChange } from "../../../ui/use-change.ts";
import { AnswerForm } from "../board/AnswerForm.tsx";
import { describeAnswered, Feedback } from "../board/Feedback.tsx";
import { explainAnswerRefusal } from "../board/messages.ts";
import { Question } from "../board/Question.tsx";
import { useSpoken, useVoice } from "../voice.ts";

/** How long a right answer stays, and how much longer if there is more to read about it. */
const RIGHT_MS = 1300;
const NOTE_MS = 1200;
/** After so many, the player may go on: their keyboard may lack a letter. */
const MOST_COPIES = 2;

export type SpellPlayProps = PlayProps<SpellRunRules, SpellView>;

/** One word after another: the question, the answer, and after a miss the word written correctly. */
export function Round({
  view,
  link,
  alert,
}: Pick<SpellPlayProps, "view" | "link" | "alert">): JSX.Element {
  const text = spellText();
  const { rules } = view;
  const {
    number: wordNumber,
    status,
    repeats,
    prompt,
    reply,
    solution,
    streak,
  } = view.boards.at(-1) as Required<SpellView>;
  const answered = reply &&
    solution && { reply, solution, streak, isRepeat: repeats !== undefined };
  const [typed, setTyped] = useState("");
  const [message, setMessage] = useState("");
  const [failedCopies, setFailedCopies] = useState(0);
  const voice = useVoice(rules.language);
  useSpoken(voice, answered || prompt.shows === "always" ? undefined : prompt.speech, wordNumber);
  useChange(`${wordNumber}:${status}`, () => {
    if (status !== "solved") setTyped("");
    setMessage("");
    setFailedCopies(0);
    if (answered) cue(status === "solved" ? "good" : "mark");
    const asked = [
      prompt.hint,
      (prompt.shows === "always" || (prompt.shows && !voice.say)) && prompt.word,
    ];
    announce(
      answered ? describeAnswered(answered) : asked.filter(Boolean).join(". ") || text.tasks.listen,
    );
  });

  const next = (): void => void link.send({ type: "next", wordNumber });
  const hasMore = solution && (solution.note || solution.answers.length > 1);
  useTimeout(status === "solved" ? RIGHT_MS + (hasMore ? NOTE_MS : 0) : null, next, [
    wordNumber,
    link,
  ]);
  const send = async (move: SpellMove): Promise<void> => {
    const refusal = await link.send({ type: "move", wordNumber, move });
    if (refusal) setMessage(explainAnswerRefusal(refusal) ?? refusal.text ?? "");
  };
  const submit = (answer: string): void => {
    if (status === "solved") next();
    else if (!answer.trim()) setMessage(solution ? text.copy : text.refusals["no-answer"]);
    else if (!solution) void send({ type: "answer", text: answer });
    else if (judgeAnswer(answer, solution, rules) === "right") next();
    else {
      setMessage(text.copyAgain);
      setFailedCopies(failedCopies + 1);
    }
  };
  const type = (value: string): void => {
    setTyped(value);
    setMessage("");
  };
  const giveUp = failedCopies >= MOST_COPIES ? { label: text.goOn, onClick: next } : undefined;
  return (
    <AnswerForm
      isRight={Boolean(answered) && status === "solved"}
      typed={typed}
      keys={prompt.keys}
      withCapitals={rules.letterCase}
      placeholder={status === "missed" ? text.copy : undefined}
      action={status === "solved" ? text.next : text.check}
      message={alert ?? message}
      onType={type}
      onSubmit={submit}
      wayOut={
        answered
          ? giveUp
          : { label: text.skip, disabled: typed !== "", onClick: () => send({ type: "skip" }) }
      }
    >
      {answered ? (
        <Feedback {...answered} voice={voice} />
      ) : (
        <Question
          key={wordNumber}
          prompt={prompt}
          voice={voice}
          typed={typed}
          isRepeat={repeats !== undefined}
        />
      )}
    </AnswerForm>
  );
}
