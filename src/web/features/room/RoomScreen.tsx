import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { refuse } from "../../../core/base/refusal.ts";
import { parseCode } from "../../../core/room/code.ts";
import type { Identity } from "../../../protocol/connection-types.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { randomId } from "../../data/id.ts";
import { forgetSeat, keepSeat, peopleOf, seatToken } from "../../data/seats.ts";
import { changeSettings, settings } from "../../data/settings.ts";
import { lobbyText } from "../../locales/room.ts";
import { Page } from "../../ui/page/Page.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { RoomClosed } from "./RoomClosed.tsx";
import { Seated } from "./Seated.tsx";

const ERRANDS = ["bots", "class"] as const;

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
function claimSeat(code: string, identity: Identity): Identity {
  keepSeat(code, identity);
  return identity;
}

/** Who this is, unless that has to be asked. `typedName` came with the code, from the entrance. */
function recognise(code: string, typedName: boolean): Identity | null {
  const { name } = settings.peek();
  const carried = /^#seat=([0-9a-f]{32})$/.exec(location.hash)?.[1];
  if (carried) return claimSeat(code, { token: carried, name: lobbyText().host });
  const token = seatToken(code);
  const people = peopleOf(code);
  if (!token)
    return typedName && people.length === 0 ? claimSeat(code, { token: randomId(), name }) : null;
  const isAnother =
    typedName && people.some((person) => person.token === token && person.name !== name);
  return isAnother ? null : { token, name };
}

function Visit({ code }: { code: string }): JSX.Element {
  const { query, route } = useLocation();
  const [errand] = useState(
    () => (seatToken(code) && ERRANDS.find((name) => name in query)) || null,
  );
  const [failure, setFailure] = useState<Failure | null>(null);
  const [identity, setIdentity] = useState(() => recognise(code, "join" in query));
  useEffect(() => {
    if (location.search || location.hash) route(`/r/${code}`, true);
  }, []);

  if (identity) {
    const askAgain = (reason: Failure["refused"]): void => {
      forgetSeat(code);
      setFailure(refuse(reason) as Failure);
      setIdentity(null);
    };
    return <Seated code={code} identity={identity} errand={errand} onTurnedAway={askAgain} />;
  }
  const join = (person: Identity): void => {
    changeSettings({ name: person.name });
    setIdentity(claimSeat(code, person));
  };
  return (
    <Page title={lobbyText().title} class="narrow">
      <JoinForm code={code} failure={failure} onJoin={join} />
    </Page>
  );
}
