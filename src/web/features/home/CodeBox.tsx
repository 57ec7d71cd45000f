import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { homeText } from "../../locales/home.ts";
import { Button } from "../../ui/Button.tsx";
import { Alert, Form } from "../../ui/fields.tsx";
import { followCode } from "../../ui/remote/given-code.ts";

/** Takes any code, or a link that holds one. */
export function CodeBox(): JSX.Element {
  const text = homeText();
  const { route } = useLocation();
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState<string | null>(null);
  const go = (): void => {
    const to = followCode(typed);
    if (to) route(to);
    else setRefused(typed);
  };
  return (
    <Form class="code-box" onSubmit={go}>
      <input
        class="input"
        aria-label={text.code}
        placeholder={text.code}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button label={text.go} type="submit" />
      {refused === typed && <Alert text={text.badCode} />}
    </Form>
  );
}
