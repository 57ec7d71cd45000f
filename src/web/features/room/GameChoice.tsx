import type { JSX } from "preact";
import { ROOM_GAMES } from "../../games/rooms.ts";
import { lobbyText } from "../../locales/room.ts";
import { Choice } from "../../ui/fields.tsx";

export function GameChoice(props: {
  value: string;
  onChange: (game: string) => void;
}): JSX.Element {
  const options = ROOM_GAMES.map((game) => [game.id, game.name()] as const);
  return <Choice label={lobbyText().game} options={options} {...props} />;
}
