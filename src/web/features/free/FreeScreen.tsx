import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { arrivals } from "../../data/changes.ts";
import { settings } from "../../data/settings.ts";
import { LocalPlay } from "../../run/LocalPlay.tsx";
import type { FreePlay } from "../../run/play-props.ts";
import { NoPackWords, WordsPending } from "../../ui/page/notices.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { useAddress } from "../../ui/use-address.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { GameActions } from "../share/index.ts";
import { PersonalBest } from "../stats/index.ts";
import { openFree } from "./open.ts";

export function FreeScreen({ free }: { free: FreePlay }): JSX.Element {
  const { query } = useLocation();
  const setAddress = useAddress();
  const [openings, setOpenings] = useState(0);
  const loaded = useLoaded(JSON.stringify([openings, query, settings.value, arrivals.value]), () =>
    openFree(free, query, settings.value),
  );
  const options = (finish: (() => void) | null): JSX.Element => (
    <free.Options pack={query.pack !== undefined} onFinish={finish} />
  );
  if (loaded.state !== "ready" || !loaded.value) {
    const NoWords = (!query.pack && free.WithoutPack) || NoPackWords;
    // With no network, the settings are the way back to words that are already here.
    return (
      <Page title={free.name()} options={options(null)}>
        {loaded.state === "ready" ? <NoWords /> : <WordsPending state={loaded.state} />}
      </Page>
    );
  }
  const { run, words } = loaded.value;
  return (
    <LocalPlay
      game={free}
      run={run}
      words={words}
      title={(run.origin.kind === "pack" && run.origin.name) || free.name()}
      options={options}
      {...words.propsFor?.(() => setOpenings(openings + 1))}
      onEnd={() => setAddress({ game: run.id })}
      ending={(played) => ({
        best: <PersonalBest run={played} />,
        actions: <GameActions played={played} />,
        onAgain: () => setAddress({ game: null }),
      })}
    />
  );
}
