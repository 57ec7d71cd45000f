import type { JSX } from "preact";

export function Version(): JSX.Element {
  return <small class="muted">{`Doedle ${APP_VERSION}`}</small>;
}
