import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TeacherOrder } from "../../../core/modes/homework/commands.ts";
import type { Entry } from "../../../core/words/pack.ts";
import { idOf, MAX_HINT_LENGTH, MAX_SPELLING_LENGTH } from "../../../core/words/pack.ts";
import { isolate } from "../../locales/format.ts";
import { teacherText } from "../../locales/homework.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { DialogButton } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { type OrderProps, useOrders } from "./orders.ts";

type WordToolsProps = OrderProps & { word: Entry };

function WordForm({ word, close, ...props }: WordToolsProps & { close: () => void }): JSX.Element {
  const text = teacherText();
  const [typed, setTyped] = useState(word.text);
  const [hint, setHint] = useState(word.hint ?? "");
  const { order, problem } = useOrders(props);
  const send = async (change: TeacherOrder): Promise<void> => {
    if (await order(change)) close();
  };
  return (
    <>
      <Form onSubmit={() => send({ type: "correct-word", word: idOf(word), text: typed, hint })}>
        <TextField
          label={text.word}
          value={typed}
          maxLength={MAX_SPELLING_LENGTH}
          onChange={setTyped}
        />
        <TextField label={text.clue} value={hint} maxLength={MAX_HINT_LENGTH} onChange={setHint} />
        <p class="muted">{text.correctNote}</p>
        {problem}
        <Button label={text.correct} look="primary" type="submit" />
      </Form>
      <ConfirmButton
        label={text.drop}
        note={text.dropNote(isolate(word.text))}
        confirm={text.dropNow}
        problem={problem}
        onConfirm={() => send({ type: "drop-word", word: idOf(word) })}
      />
    </>
  );
}

/** Corrects or drops a word of homework that is set. */
export function WordTools(props: WordToolsProps): JSX.Element {
  return (
    <DialogButton icon="edit" label={teacherText().mend(props.word.text)}>
      {(close) => <WordForm {...props} close={close} />}
    </DialogButton>
  );
}
