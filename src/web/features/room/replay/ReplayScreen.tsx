import type { JSX } from "preact";
import { useRoute } from "preact-iso/router";
import { isRefusal, refuse } from "../../../../core/base/refusal.ts";
import { parseCode } from "../../../../core/room/code.ts";
import type { Failure } from "../../../../protocol/failure.ts";
import { roomGame } from "../../../games/rooms.ts";
import { matchText, replayText } from "../../../locales/room.ts";
import { type Timeline, timelineOf } from "../../../match/replay/timeline.ts";
import { HomeLink, Notice, Pending, RetryButton } from "../../../ui/Notice.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { api } from "../../../ui/remote/api.ts";
import { explainFailure } from "../../../ui/remote/failures.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { ReplayPlayer } from "./ReplayPlayer.tsx";
import "./replay.css";

const LASTING: readonly Failure["refused"][] = ["no-such-room", "no-server"];

export function ReplayScreen(): JSX.Element {
  const { code = "", match = "" } = useRoute().params;
  return (
    <Page title={matchText().replay} class="replay-page">
      <Fetched key={`${code}/${match}`} code={parseCode(code)} match={Number(match)} />
    </Page>
  );
}

async function load(code: string | null, match: number): Promise<Timeline | Failure> {
  if (code === null) return refuse("no-such-room");
  if (!Number.isSafeInteger(match)) return refuse("no-such-match");
  const replay = await api().rooms.replay(code, match, {});
  return isRefusal(replay) ? replay : timelineOf(replay);
}

function Fetched({ code, match }: { code: string | null; match: number }): JSX.Element {
  const loaded = useLoaded("", () => load(code, match));
  if (loaded.state !== "ready") return <Pending state={loaded.state} />;
  const { value } = loaded;
  if (!isRefusal(value))
    return (
      <ReplayPlayer
        game={roomGame(value.replay.game)}
        timeline={value}
        code={code ?? ""}
        match={match}
      />
    );
  return (
    <Notice title={replayText().unavailable} advice={explainFailure(value)}>
      {!LASTING.includes(value.refused) && <RetryButton />}
      <HomeLink />
    </Notice>
  );
}
