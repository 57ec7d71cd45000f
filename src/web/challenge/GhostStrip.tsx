import type { ComponentChildren, JSX } from "preact";
import { challengeText } from "../i18n/challenge.ts";
import { Icon } from "../ui/Icon.tsx";
import "./ghost.css";

interface GhostStripProps {
  name: string;
  started: boolean;
  children: ComponentChildren;
}

/** One slim line: who the ghost is and, once the race is on, how it is doing. */
export function GhostStrip({ name, started, children }: GhostStripProps): JSX.Element {
  const text = challengeText();
  return (
    <div class={started ? "ghost racing" : "ghost"} data-testid="ghost">
      <Icon name="ghost" />
      {started && <span class="spoken">{text.ghost}: </span>}
      <bdi>{name}</bdi> {started ? children : text.invites}
    </div>
  );
}
