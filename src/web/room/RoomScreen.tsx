import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { refuse } from "../../core/game.ts";
import { parseCode } from "../../core/room/code.ts";
import type { Failure, Identity } from "../../protocol/api.ts";
import { lobbyText } from "../i18n/lobby.ts";
import { randomId } from "../storage/id.ts";
import { forgetSeat, keepSeat, seatToken } from "../storage/seats.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { Page } from "../ui/Page.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { RoomClosed } from "./RoomClosed.tsx";
import { Seated } from "./Seated.tsx";

export function RoomScreen(): JSX.Element {
  const code = parseCode(useRoute().params.code ?? "");
  if (code) return <Visit key={code} code={code} />;
  return (
    <Page title={lobbyText().title}>
      <RoomClosed reason="no-such-room" />
    </Page>
  );
}

/** The token is kept before it is first sent, so that a reload at any moment finds the seat. */
function claimSeat(code: string, name: string): Identity {
  const token = seatToken(code) ?? randomId();
  keepSeat(code, token);
  return { token, name };
}

/** Asks for a name, unless this browser has a seat or the name was typed along with the code. */
function Visit({ code }: { code: string }): JSX.Element {
  const { query, route } = useLocation();
  const [withBots] = useState("bots" in query && seatToken(code) !== undefined);
  const [failure, setFailure] = useState<Failure | null>(null);
  const [identity, setIdentity] = useState(() =>
    seatToken(code) || "join" in query ? claimSeat(code, settings.peek().name) : null,
  );
  useEffect(() => {
    if (location.search) route(`/r/${code}`, true);
  }, []);

  if (identity) {
    const askAgain = (reason: Failure["refused"]): void => {
      forgetSeat(code);
      setFailure(refuse(reason) as Failure);
      setIdentity(null);
    };
    return <Seated code={code} identity={identity} withBots={withBots} onTurnedAway={askAgain} />;
  }
  const join = (name: string): void => {
    changeSettings({ name });
    setIdentity(claimSeat(code, name));
  };
  return (
    <Page title={lobbyText().title} class="narrow" help="match">
      <JoinForm code={code} failure={failure} onJoin={join} />
    </Page>
  );
}
