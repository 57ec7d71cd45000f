import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { WordLanguage } from "../../../../core/languages/language.ts";
import { isolate } from "../../../locales/format.ts";
import { arenaText, duelText, ladderText } from "../../../locales/ladder.ts";
import { lobbyText, matchText } from "../../../locales/room.ts";
import { ladderRoute } from "../../../match/room/duel-routes.ts";
import { Button, Link } from "../../../ui/Button.tsx";
import { api } from "../../../ui/remote/api.ts";
import { Problem } from "../../../ui/remote/Problem.tsx";
import { usePolled } from "../../../ui/remote/requests.tsx";
import { useListener } from "../../../ui/use-listener.ts";
import { useSeconds } from "../../../ui/use-seconds.ts";
import { useSeek } from "../../ladder/index.ts";
import type { DuelProps } from "./DuelStage.tsx";

const REFRESH_MS = 1500;
const BACK_TO_ARENA_MS = 6000;

/** A rematch is a queue of its own, under the room's code. */
export function PlayOn({ room, view, rival }: DuelProps): JSX.Element {
  const text = duelText();
  const pool = { language: view.settings.language as WordLanguage, key: room.code };
  const [wantsRematch, setWantsRematch] = useState(false);
  const failure = useSeek(wantsRematch ? room.code : null, () =>
    api().ladder.seek({ ...pool, bot: rival.bot !== "" }),
  );
  const { value: crowd } = usePolled(room.code, () => api().ladder.crowd(pool), REFRESH_MS);
  const name = isolate(rival.name);
  const news = wantsRematch ? text.rematchWaiting(name) : crowd?.rival && text.rematchWanted(name);
  return (
    <>
      <p class="display duel-news" role="status">
        {!rival.bot &&
          (rival.presence === "online" || !wantsRematch ? news : `${name}: ${lobbyText().offline}`)}
      </p>
      <Problem failure={failure} />
      <div class="actions">
        <Link label={text.newRival} look="primary" href={ladderRoute(view, true)} />
        <Button
          label={wantsRematch ? ladderText().stop : matchText().rematch}
          look={crowd?.rival && !wantsRematch ? "primary" : ""}
          onClick={() => setWantsRematch(!wantsRematch)}
        />
      </div>
    </>
  );
}

/** Where it `goesOn`, the next match comes by itself, unless the player stops to look at this one. */
export function BackToArena({ code, goesOn }: { code: string; goesOn: boolean }): JSX.Element {
  const { route } = useLocation();
  const [dueAt, setDueAt] = useState(goesOn ? performance.now() + BACK_TO_ARENA_MS : null);
  const seconds = useSeconds(() => (dueAt ?? 0) - performance.now());
  useListener(["focusin"], () => {
    if (document.querySelector("dialog[open]")) setDueAt(null);
  });
  useEffect(() => {
    if (dueAt !== null && seconds === 0) route(`/a/${code}?play`, true);
  }, [seconds]);
  return (
    <>
      <div class="actions">
        <Link label={duelText().nextMatch} look="primary" href={`/a/${code}?play`} />
        <Link label={arenaText().pause} href={`/a/${code}`} />
      </div>
      {dueAt !== null && <p class="muted">{duelText().nextIn(seconds)}</p>}
    </>
  );
}
