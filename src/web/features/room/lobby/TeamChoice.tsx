import type { JSX } from "preact";
import { MAX_TEAMS } from "../../../../core/room/limits.ts";
import { isInLineUp } from "../../../../core/room/survey.ts";
import { isolate } from "../../../locales/format.ts";
import { lobbyText, teamsText } from "../../../locales/room.ts";
import { ownStanding, type RoomProps } from "../../../match/room/live-room.ts";
import { Name } from "../../../match/room/Name.tsx";
import { nameSide } from "../../../match/room/order.ts";
import { useCommands } from "../../../match/room/use-commands.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Select } from "../../../ui/fields.tsx";

const MOST_NAMES = 25;

export function OwnTeam({ room, view }: RoomProps): JSX.Element | null {
  const team = ownStanding(room)?.team ?? -1;
  if (team < 0) return null;
  return (
    <p class="own-team display">
      <Name of={nameSide([], { teams: view.teams.length }, team)} />
    </p>
  );
}

export function TeamChoice({ room, view }: RoomProps): JSX.Element {
  const text = teamsText();
  const { send, problem } = useCommands(room);
  const count = view.teams.length;
  const options = Array.from(
    { length: MAX_TEAMS + 1 },
    (_, teams) => [teams, [text.none, text.together][teams] ?? text.count(teams)] as const,
  );
  const listMembers = (team: number): string => {
    const names = room.standings.value
      .filter((member) => member.team === team && isInLineUp(member))
      .map(({ name }) => isolate(name));
    return names.length > MOST_NAMES ? lobbyText().players(names.length) : names.join(", ");
  };
  return (
    <>
      <Select
        label={text.title}
        value={count}
        options={options.filter(([teams]) => !view.night || teams !== 1)}
        onChange={(count) => send({ type: "teams", count })}
      />
      {count === 1 && <p class="muted">{text.togetherNote}</p>}
      {count > 1 && (
        <>
          <ul class="team-list">
            {view.teams.map((_, team) => (
              <li key={team}>
                <Name of={nameSide([], { teams: count }, team)} />
                <small class="muted">{listMembers(team)}</small>
              </li>
            ))}
          </ul>
          <Button
            label={text.shuffle}
            data-repeats
            onClick={() => send({ type: "teams", count })}
          />
        </>
      )}
      {problem}
    </>
  );
}
