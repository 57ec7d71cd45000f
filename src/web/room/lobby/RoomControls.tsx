import type { JSX } from "preact";
import { BOT_LEVELS } from "../../../core/room/settings.ts";
import { hostText } from "../../i18n/host.ts";
import { lobbyText } from "../../i18n/lobby.ts";
import { Section, Switch } from "../../ui/fields.tsx";
import type { RoomProps } from "../live-room.ts";
import { useCommands } from "../use-commands.tsx";
import { PlaySwitch } from "./PlaySwitch.tsx";

/** What the host decides about who is in the room. */
export function RoomControls({ room, view }: RoomProps): JSX.Element {
  const text = hostText();
  const { levels } = lobbyText();
  const { send, problem } = useCommands(room);
  return (
    <>
      <Section title={text.addBot}>
        <div class="actions">
          {BOT_LEVELS.map((level) => (
            <button
              key={level}
              type="button"
              class="button"
              aria-label={`${text.addBot}: ${levels[level]}`}
              onClick={() => send({ type: "add-bot", level })}
            >
              {levels[level]}
            </button>
          ))}
        </div>
      </Section>
      {problem}
      <Section title={text.room}>
        <PlaySwitch room={room} />
        <Switch
          label={text.lock}
          note={text.lockNote}
          value={view.locked}
          onChange={(locked) => send({ type: "lock", locked })}
        />
        <Switch
          label={text.nicknames}
          value={view.nicknames}
          onChange={(on) => send({ type: "nicknames", on })}
        />
      </Section>
    </>
  );
}
