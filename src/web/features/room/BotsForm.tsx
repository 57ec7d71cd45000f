import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { gameOf } from "../../../core/game/game.ts";
import { GAMES } from "../../../core/games/list.ts";
import { botLevelOf } from "../../../core/match/form.ts";
import { local } from "../../data/local.ts";
import { ROOM_GAMES, roomGame } from "../../games/rooms.ts";
import { lobbyText } from "../../locales/room.ts";
import { BotStrength } from "../../match/room/BotStrength.tsx";
import { Button } from "../../ui/Button.tsx";
import { Choice, Form } from "../../ui/fields.tsx";

const lastChoice = local("bot-choice");

export function BotsForm(): JSX.Element {
  const text = lobbyText();
  const { route } = useLocation();
  const [game, setGame] = useState(roomGame(lastChoice.get()?.game).id);
  const [level, setLevel] = useState(botLevelOf(lastChoice.get()?.level));
  const games = ROOM_GAMES.filter(({ id }) => !gameOf(GAMES, id).needsPack);
  const start = (): void => {
    lastChoice.put({ game, level });
    route(`/r?${new URLSearchParams({ bots: level, game })}`);
  };
  return (
    <Form class="card" onSubmit={start}>
      <p>{text.botsNote}</p>
      <Choice
        label={text.game}
        value={game}
        options={games.map(({ id, name }) => [id, name()] as const)}
        onChange={setGame}
      />
      <BotStrength value={level} onChange={setLevel} />
      <Button label={text.start} look="primary large" type="submit" />
    </Form>
  );
}
