import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { MAX_CREATOR_KEY } from "../../../core/person/limits.ts";
import type { Api } from "../../../protocol/client.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { loadTexts } from "../../locales/areas.ts";
import { homeText } from "../../locales/home.ts";
import { operatorText } from "../../locales/room.ts";
import { Dialog } from "../Dialog.tsx";
import { InlineForm } from "../fields.tsx";
import { explainFailure } from "./failures.ts";
import { useRequest } from "./requests.tsx";

interface KeyProps {
  me: Api["me"];
  refusal: Failure;
  onDone: (isTaken: boolean) => void;
}

function KeyDialog({ me, refusal, onDone }: KeyProps): JSX.Element {
  const text = operatorText();
  const { run, problem } = useRequest();
  const [key, setKey] = useState("");
  const send = async (): Promise<void> => {
    if (await run(() => me.giveCreatorKey({ key }))) onDone(true);
  };
  return (
    <Dialog title={text.keyTitle} onClose={() => onDone(false)}>
      <p>{explainFailure(refusal)}</p>
      <InlineForm
        label={text.key}
        value={key}
        onChange={setKey}
        maxLength={MAX_CREATOR_KEY}
        // A teacher may be typing on the class's projector.
        isSecret
        autofocus
        action={homeText().go}
        disabled={!key.trim()}
        onSubmit={send}
      />
      {problem}
      <p class="muted">{text.keyNote}</p>
    </Dialog>
  );
}

/** The dialog stands outside the page, whose form keeps what was typed and is sent again afterwards. */
export async function askForKey(me: Api["me"], refusal: Failure): Promise<boolean> {
  await loadTexts();
  const place = document.body.appendChild(document.createElement("div"));
  const isTaken = await new Promise<boolean>((done) =>
    render(<KeyDialog me={me} refusal={refusal} onDone={done} />, place),
  );
  render(null, place);
  place.remove();
  return isTaken;
}
