import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { boardCountOf } from "../../../core/games/doedle/solo.ts";
import { openRun } from "../../games/doedle/solo/open-run.ts";
import { SoloPlay } from "../../games/doedle/solo/SoloPlay.tsx";
import { Page } from "../../kit/page/Page.tsx";
import { NoPackWords, WordsPending } from "../../kit/words/notices.tsx";
import { settings } from "../../storage/settings.ts";
import { deferred } from "../../ui/deferred.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useAddress } from "./use-address.ts";

const SoloOptions = deferred(
  async () => (await import("../../games/doedle/solo/SoloOptions.tsx")).SoloOptions,
);

export function DoedleScreen(): JSX.Element {
  const { query } = useLocation();
  const { pack, game: id } = query;
  const setAddress = useAddress();
  const boards = pack ? 1 : boardCountOf(query.boards);
  const loaded = useLoaded(JSON.stringify([pack, id, boards, settings.value]), () =>
    openRun({ pack, id, boards }, settings.value),
  );
  const options = (finish: (() => void) | null): JSX.Element => (
    <SoloOptions
      pack={pack !== undefined}
      boards={boards}
      onBoards={(count) => setAddress({ boards: count > 1 ? String(count) : null })}
      onFinish={finish}
    />
  );

  if (loaded.state !== "ready" || !loaded.value) {
    // With no network, the settings are the way back to words that are already here.
    return (
      <Page title="Doedle" options={options(null)}>
        {loaded.state === "ready" ? <NoPackWords /> : <WordsPending state={loaded.state} />}
      </Page>
    );
  }
  const { game, words } = loaded.value;
  return (
    <SoloPlay
      title={(game.origin.kind === "pack" && game.origin.name) || "Doedle"}
      game={game}
      words={words}
      options={options}
      onEnd={() => setAddress({ game: game.id })}
      onAgain={() => setAddress({ game: null })}
    />
  );
}
