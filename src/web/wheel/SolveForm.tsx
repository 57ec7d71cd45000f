import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { WheelView } from "../../core/wheel/view.ts";
import { wheelText } from "../i18n/wheel.ts";
import { Form, TextField } from "../ui/fields.tsx";
import { PhraseBoard } from "./PhraseBoard.tsx";
import "./solve-form.css";

interface SolveFormProps {
  words: WheelView["words"];
  onSolve: (text: string) => void;
}

/** It repeats the phrase so far, as the dialog covers the board. */
export function SolveForm({ words, onSolve }: SolveFormProps): JSX.Element {
  const text = wheelText();
  const [answer, setAnswer] = useState("");
  const clue = useRef<HTMLDivElement>(null);
  useEffect(() => clue.current?.parentElement?.querySelector("input")?.focus(), []);
  return (
    <Form onSubmit={() => onSolve(answer)}>
      <div ref={clue} class="solve-clue">
        <PhraseBoard words={words} />
      </div>
      <TextField label={text.yourAnswer} value={answer} onChange={setAnswer} />
      <button type="submit" class="button primary">
        {text.solve}
      </button>
    </Form>
  );
}
