import type { ComponentChildren, JSX } from "preact";
import { commonText } from "../locales/play.ts";
import { Button } from "./Button.tsx";
import { DialogButton, type DialogButtonProps } from "./Dialog.tsx";

interface ConfirmProps extends Pick<DialogButtonProps, "label" | "icon"> {
  note: string;
  /** In the place of "Cancel". */
  cancel?: string;
  confirm: string;
  onConfirm: () => void;
  /** Why the last try failed. */
  problem?: ComponentChildren;
}

/** A button that asks before it acts. */
export function ConfirmButton(props: ConfirmProps): JSX.Element {
  return (
    <DialogButton label={props.label} icon={props.icon}>
      {(close) => (
        <>
          <p>{props.note}</p>
          {props.problem}
          <div class="actions">
            <Button label={props.cancel ?? commonText().cancel} onClick={close} />
            <Button label={props.confirm} look="primary" onClick={props.onConfirm} />
          </div>
        </>
      )}
    </DialogButton>
  );
}
