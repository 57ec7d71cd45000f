import type { JSX } from "preact";
import { USUAL_LENGTH } from "../../../core/room/night/programme.ts";
import { ROOM_GAMES } from "../../games/rooms.ts";
import { nightText } from "../../locales/night.ts";
import { lobbyText } from "../../locales/room.ts";
import type { RoomProps } from "../../match/room/live-room.ts";
import { useCommands } from "../../match/room/use-commands.tsx";
import { Choice } from "../../ui/fields.tsx";

/** Stands among the games for a game night. */
export const NIGHT = "night";

export function GameChoice({
  offersNight,
  ...choice
}: {
  value: string;
  offersNight: boolean;
  onChange: (game: string) => void;
}): JSX.Element {
  const options = ROOM_GAMES.map((game): [string, string] => [game.id, game.name()]);
  if (offersNight) options.push([NIGHT, nightText().title]);
  return <Choice label={lobbyText().game} options={options} {...choice} />;
}

/** The host's choice in the lobby. */
export function RoomGameChoice({ room, view }: RoomProps): JSX.Element {
  const { send, problem } = useCommands(room);
  const choose = (game: string): unknown =>
    send(
      game === NIGHT
        ? { type: "night", minutes: USUAL_LENGTH }
        : { type: "configure", game, settings: {} },
    );
  return (
    <>
      <GameChoice
        value={view.night ? NIGHT : view.game}
        offersNight={!view.isLesson}
        onChange={choose}
      />
      {problem}
    </>
  );
}
