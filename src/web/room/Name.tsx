import type { JSX } from "preact";
import type { BotLevel } from "../../core/room/settings.ts";
import { lobbyText } from "../i18n/lobby.ts";
import { Icon } from "../ui/Icon.tsx";
import "./name.css";

interface Named {
  readonly name: string;
  readonly bot: BotLevel | "" | null;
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
      {of.bot && (
        <span class="name-bot" role="img" aria-label={botLabel(of.bot)}>
          <Icon name="bot" />
        </span>
      )}
      <bdi>{stem}</bdi>
      {number}
    </span>
  );
}
