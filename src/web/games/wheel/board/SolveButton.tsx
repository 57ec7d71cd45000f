import type { JSX } from "preact";
import { wheelText } from "../../../locales/wheel.ts";
import { DialogButton } from "../../../ui/Dialog.tsx";
import { deferred } from "../../../ui/deferred.tsx";
import type { SolveFormProps } from "./SolveForm.tsx";

const SolveForm = deferred(async () => (await import("./SolveForm.tsx")).SolveForm);

/** For a game that is played alone, where nothing but the player closes the form. */
export function SolveButton({ onSolve, ...form }: SolveFormProps): JSX.Element {
  return (
    <DialogButton class="link" label={wheelText().solve}>
      {(close) => (
        <SolveForm
          {...form}
          onSolve={(text) => {
            close();
            onSolve(text);
          }}
        />
      )}
    </DialogButton>
  );
}
