import type { ComponentChildren, JSX } from "preact";
import { commonText } from "../locales/play.ts";
import { IconButton } from "./Icon.tsx";
import "./banner.css";

/** A warning across the top of the page, which stays until it is closed. */
export function Banner(props: { onClose: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <div class="banner" role="alert">
      {props.children}
      <IconButton icon="close" label={commonText().close} onClick={props.onClose} />
    </div>
  );
}
