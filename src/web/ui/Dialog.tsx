import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { commonText } from "../locales/play.ts";
import { closeOnBack } from "./back-button.ts";
import { IconButton, type IconName } from "./Icon.tsx";
import "./dialog.css";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // Selecting text and letting go outside is a click on the backdrop too.
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back to what opened it.
    return () => element?.close();
  }, []);
  useLayoutEffect(() => closeOnBack(() => dialog.current?.close()), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; Escape closes too
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-label={title}
      // The event also comes after the dialog was removed, which is no wish of the player's.
      onClose={() => dialog.current && onClose()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={commonText().close} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area must be reachable by keyboard */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

export interface DialogButtonProps {
  /** The button's name and, unless `title` is given, the dialog's. */
  label: string;
  title?: string;
  icon?: IconName;
  class?: string;
  wide?: boolean;
  /** As a function, it gets a way to close the dialog. */
  children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

export function DialogButton(props: DialogButtonProps): JSX.Element {
  const { label, icon, children } = props;
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      {icon ? (
        <IconButton icon={icon} label={label} onClick={() => setOpen(true)} />
      ) : (
        <button type="button" class={props.class ?? "button"} onClick={() => setOpen(true)}>
          {label}
        </button>
      )}
      {open && (
        <Dialog title={props.title ?? label} wide={props.wide} onClose={close}>
          {typeof children === "function" ? children(close) : children}
        </Dialog>
      )}
    </>
  );
}
