import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { commonText } from "../i18n/common.ts";
import { settings } from "../storage/settings.ts";
import { deferred } from "../ui/deferred.tsx";
import { Pending } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { NoPackWords, WordsMissing } from "../words/notices.tsx";
import { chooseCategories, openWheel } from "./open-wheel.ts";
import { WheelPlay } from "./WheelPlay.tsx";

const WheelOptions = deferred(async () => (await import("./WheelOptions.tsx")).WheelOptions);
const Categories = deferred(async () => (await import("./Categories.tsx")).Categories);

export function WheelScreen(): JSX.Element {
  const { pack } = useLocation().query;
  const [opened, setOpened] = useState(0);
  const { gameLanguage, solving } = settings.value;
  const key = [opened, pack, gameLanguage].join();
  const loaded = useLoaded(key, () => openWheel(pack, gameLanguage));
  const reopen = (): void => setOpened((count) => count + 1);

  const options = <WheelOptions pack={pack !== undefined} />;

  if (loaded.state === "loading") return <Pending state="loading" />;
  if (loaded.state !== "ready" || !loaded.value) {
    return (
      <Page title={commonText().wheel} options={options}>
        {loaded.state === "failed" ? <WordsMissing /> : <NoPackWords />}
      </Page>
    );
  }
  const { game, source, categories, chosen } = loaded.value;
  const choose = (next: readonly string[]): void => {
    chooseCategories(source, next);
    reopen();
  };
  return (
    <WheelPlay
      title={game.origin.kind === "pack" ? game.origin.name : commonText().wheel}
      game={game}
      solving={solving}
      options={options}
      categories={
        categories.length > 1 && <Categories all={categories} chosen={chosen} onChange={choose} />
      }
      onNext={reopen}
    />
  );
}
