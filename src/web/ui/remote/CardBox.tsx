import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { lessonText } from "../../locales/room.ts";
import { Button } from "../Button.tsx";
import { Alert, Form, TextField } from "../fields.tsx";
import { followPass } from "./given-code.ts";

/** Takes the code on a pupil's card. With `returnTo`, they come back to that page as its owner. */
export function CardBox({ returnTo }: { returnTo?: string }): JSX.Element {
  const text = lessonText();
  const { route } = useLocation();
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState<string | null>(null);
  const go = (): void => (followPass(typed, returnTo) ? route("/c") : setRefused(typed));
  return (
    <div class="stack">
      <Form class="inline-form" onSubmit={go}>
        <TextField label={text.cardCode} value={typed} onChange={setTyped} />
        <Button label={text.useCard} type="submit" />
      </Form>
      {refused === typed && <Alert text={text.notACard} />}
    </div>
  );
}
