import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { WheelView } from "../../../../core/games/wheel/view.ts";
import { commonText } from "../../../locales/play.ts";
import { wheelText } from "../../../locales/wheel.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { PhraseBoard } from "./PhraseBoard.tsx";
import "./solve-form.css";

export interface SolveFormProps {
  words: WheelView["words"];
  hint?: string | null;
  /** What has been typed. It outlives the form, which a pause or a slip may close. */
  draft: Signal<string>;
  onSolve: (text: string) => void;
}

/** It repeats the phrase so far and its hint, as the dialog covers the board. */
export function SolveForm({ words, hint, draft, onSolve }: SolveFormProps): JSX.Element {
  const text = wheelText();
  const answer = draft.value;
  const setAnswer = (typed: string): void => {
    draft.value = typed;
  };
  const submit = (): void => {
    setAnswer("");
    onSolve(answer);
  };
  const clue = useRef<HTMLDivElement>(null);
  useEffect(() => clue.current?.parentElement?.querySelector("input")?.focus(), []);
  return (
    <Form onSubmit={submit}>
      <div ref={clue} class="solve-clue">
        <PhraseBoard words={words} />
      </div>
      {hint && <p dir="auto">{`${commonText().hint}: ${hint}`}</p>}
      <TextField label={text.yourAnswer} value={answer} onChange={setAnswer} />
      <Button label={text.solve} look="primary" type="submit" />
    </Form>
  );
}
