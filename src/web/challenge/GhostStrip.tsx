import type { ComponentChildren, JSX } from "preact";
import { challengeText } from "../i18n/challenge.ts";
import { Icon } from "../ui/Icon.tsx";
import "./ghost.css";

/** One slim line: who the ghost is, and how it is doing. */
export function GhostStrip(props: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="ghost" data-testid="ghost">
      <Icon name="ghost" />
      <span class="spoken">{challengeText().racing} </span>
      <bdi>{props.name}</bdi>
      {props.children}
    </div>
  );
}
