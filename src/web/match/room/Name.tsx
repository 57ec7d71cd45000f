import type { JSX } from "preact";
import type { BotLevel } from "../../../core/match/form.ts";
import { lobbyText } from "../../locales/room.ts";
import { Icon } from "../../ui/Icon.tsx";
import { PlaceIcon } from "../../ui/PlaceIcon.tsx";
import { TeamMark } from "./TeamMark.tsx";
import "./name.css";

export interface Named {
  readonly name: string;
  readonly bot: BotLevel | "" | null;
  /** -1 for none. */
  readonly team?: number;
  readonly helped?: boolean;
}

function botLabel(level: BotLevel): string {
  const text = lobbyText();
  return `${text.bot}: ${text.levels[level]}`;
}

export function nameInWords({ name, bot }: Named): string {
  return bot ? `${name} (${botLabel(bot)})` : name;
}

/** Isolated, so a right-to-left name can't reorder its neighbours. A bot always has its badge. */
export function Name({ of }: { of: Named }): JSX.Element {
  // A name may be cut short, but not the number that tells it from its namesake.
  const [, stem = of.name, number] = /^(.+)( \d+)$/.exec(of.name) ?? [];
  return (
    <span class="name" title={nameInWords(of)}>
      {of.team !== undefined && of.team >= 0 && <TeamMark team={of.team} />}
      {of.helped && (
        <span class="name-bot" role="img" aria-label={lobbyText().helped}>
          <Icon
            name="lifebelt"
            path="M12 3a9 9 0 1 0 .1 0M12 8a4 4 0 1 0 .1 0M6 6l3 3M18 6l-3 3M6 18l3-3M18 18l-3-3"
          />
        </span>
      )}
      {of.bot && (
        <span class="name-bot" role="img" aria-label={botLabel(of.bot)}>
          <PlaceIcon name="bot" />
        </span>
      )}
      <bdi>{stem}</bdi>
      {number}
    </span>
  );
}
