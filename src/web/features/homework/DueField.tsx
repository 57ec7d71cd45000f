import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isCalendarDate, localDate } from "../../../core/base/dates.ts";
import { isRefusal, refuse } from "../../../core/base/refusal.ts";
import type { Due } from "../../../core/modes/homework/commands.ts";
import type { Answer, Failure } from "../../../protocol/failure.ts";
import { formatDate } from "../../locales/dates.ts";
import { teacherText } from "../../locales/homework.ts";
import { Problem } from "../../ui/remote/Problem.tsx";
import { dueOn } from "./due.ts";

/** A date is typed digit by digit, and most of the steps are dates too. */
const TYPING_MS = 500;

/** A year that is only half typed makes no date. */
export function readDue(typed: string): Due | Failure {
  return isCalendarDate(typed) && typed > "2000" ? dueOn(typed) : refuse("bad-date");
}

interface DueFieldProps {
  label?: string;
  value: string;
  onChange: (typed: string) => void;
}

export function DueField({ label, value, onChange }: DueFieldProps): JSX.Element {
  const text = teacherText();
  const hasPassed = !isRefusal(readDue(value)) && value < localDate(Date.now());
  return (
    <>
      <label class="field">
        {label ?? text.due}
        <input
          type="date"
          class="input"
          required
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {hasPassed && <p class="error">{text.pastDue(formatDate(value, "long"))}</p>}
    </>
  );
}

/** Shows the server's date, and sends one only when it has been typed here. */
export function MovableDue(props: {
  label?: string;
  value: string;
  move: (due: Due) => Answer<object>;
}): JSX.Element {
  const { label, value, move } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  // Once the server has a new date, that is the one to show, unless another is on its way.
  useEffect(() => {
    if (timer.current !== undefined) return;
    setTyped(null);
    setFailure(null);
  }, [value]);
  const send = async (date: string): Promise<void> => {
    const due = readDue(date);
    const answer = isRefusal(due) ? due : await move(due);
    setFailure(isRefusal(answer) ? (answer as Failure) : null);
  };
  const take = (date: string): void => {
    setTyped(date);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      timer.current = undefined;
      sending.current = sending.current.then(() => send(date));
    }, TYPING_MS);
  };
  return (
    <>
      <DueField label={label} value={typed ?? value} onChange={take} />
      <Problem failure={failure} upshot={teacherText().dueStays(formatDate(value, "long"))} />
    </>
  );
}
