import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { settings } from "../storage/settings.ts";
import { deferred } from "../ui/deferred.tsx";
import { Pending } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { NoPackWords, WordsMissing } from "../words/notices.tsx";
import { openRun } from "./open-run.ts";
import { SoloPlay } from "./SoloPlay.tsx";

const SoloOptions = deferred(async () => (await import("./SoloOptions.tsx")).SoloOptions);

export function SoloScreen(): JSX.Element {
  const { pack } = useLocation().query;
  const [runs, setRuns] = useState(0);
  const { gameLanguage, length, minutes, hardMode, anyGuess, showHints } = settings.value;
  const key = [runs, pack, gameLanguage, length, minutes, hardMode, anyGuess, showHints].join();
  const loaded = useLoaded(key, () => openRun(pack, settings.value));

  if (loaded.state === "loading") return <Pending state="loading" />;
  if (loaded.state !== "ready" || !loaded.value) {
    // With no network, the settings are the way back to words that are already here.
    return (
      <Page title="Doedle" options={<SoloOptions pack={pack !== undefined} onFinish={null} />}>
        {loaded.state === "failed" ? <WordsMissing /> : <NoPackWords />}
      </Page>
    );
  }
  const { game, words } = loaded.value;
  return (
    <SoloPlay
      title={game.origin.kind === "pack" ? game.origin.name : "Doedle"}
      game={game}
      words={words}
      options={(finish) => <SoloOptions pack={pack !== undefined} onFinish={finish} />}
      onAgain={() => setRuns(runs + 1)}
    />
  );
}
