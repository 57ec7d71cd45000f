import type { ComponentChildren, JSX } from "preact";
import { challengeText } from "../../locales/home.ts";
import { Icon } from "../../ui/Icon.tsx";
import "./ghost.css";

interface GhostStripProps {
  name: string;
  started: boolean;
  /** The rules of the race, stated until it starts. */
  terms: readonly string[];
  children: ComponentChildren;
}

/** One slim line: who the ghost is and, once the race is on, how it is doing. */
export function GhostStrip({ name, started, terms, children }: GhostStripProps): JSX.Element {
  const text = challengeText();
  return (
    <>
      <div class={started ? "ghost racing" : "ghost"} data-testid="ghost">
        <Icon name="ghost" />
        {started && <span class="spoken">{text.ghost}: </span>}
        <bdi>{name}</bdi> {started ? children : text.invites}
      </div>
      {!started && terms.length > 0 && (
        <p class="ghost-terms muted" data-testid="terms">
          {terms.join(" · ")}
        </p>
      )}
    </>
  );
}
