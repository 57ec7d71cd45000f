import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { refuse } from "../../../core/base/refusal.ts";
import { type BotLevel, botLevelOf } from "../../../core/match/form.ts";
import { parseCode } from "../../../core/room/code.ts";
import type { Identity } from "../../../protocol/connection-types.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { HERE, local } from "../../data/local.ts";
import { switchTo } from "../../data/person/device.ts";
import { carriedTokens } from "../../data/upgrade/credentials.ts";
import { lobbyText } from "../../locales/room.ts";
import { Page } from "../../ui/page/Page.tsx";
import { type Arrival, JoinForm } from "./JoinForm.tsx";
import { RoomClosed } from "./RoomClosed.tsx";
import { Seated } from "./Seated.tsx";

function errandIn(query: Record<string, string>): BotLevel | "class" | null {
  if ("bots" in query) return botLevelOf(query.bots);
  return "class" in query ? "class" : null;
}

export function RoomScreen(): JSX.Element {
  const code = parseCode(useRoute().params.code ?? "");
  if (code) return <Visit key={code} code={code} />;
  return (
    <Page title={lobbyText().title}>
      <RoomClosed reason="no-such-room" />
    </Page>
  );
}

/** A device that is in the room goes back to its seat, unless another name or an old link came with the code. */
function recognise(code: string, typedName?: string): Identity | null {
  const [token, { name } = { name: undefined }] = [local("token").get(), local("seated").get(code)];
  const isOther = (typedName ?? name) !== name || carriedTokens("seat").length > 0;
  return token && name !== undefined && !isOther ? { token, name } : null;
}

function Visit({ code }: { code: string }): JSX.Element {
  const { query, route } = useLocation();
  const [identity, setIdentity] = useState(() => recognise(code, query.join));
  const [errand] = useState(() => identity && errandIn(query));
  const [arrival, setArrival] = useState<Arrival>({
    name: query.join,
    token: carriedTokens("seat")[0],
  });
  useEffect(() => {
    if (location.search || location.hash) route(`/r/${code}`, true);
  }, []);

  if (identity) {
    const askAgain = (reason: Failure["refused"]): void => {
      local("seated").remove(code);
      setArrival({ failure: refuse(reason) as Failure });
      setIdentity(null);
    };
    return <Seated code={code} identity={identity} errand={errand} onTurnedAway={askAgain} />;
  }
  // It is noted before the seat is asked for, so that a reload at any moment finds it.
  const join = (profile: string, name: string): void => {
    local("seated", profile).put({ name }, code);
    if (profile === HERE) setIdentity(recognise(code));
    else switchTo(profile);
  };
  return (
    <Page title={lobbyText().title} class="narrow">
      <JoinForm code={code} arrival={arrival} onJoin={join} />
    </Page>
  );
}
