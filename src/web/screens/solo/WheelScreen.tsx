import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { chooseCategories, openWheel } from "../../games/wheel/solo/open-wheel.ts";
import { WheelPlay } from "../../games/wheel/solo/WheelPlay.tsx";
import { Page } from "../../kit/page/Page.tsx";
import { NoPackWords, WordsPending } from "../../kit/words/notices.tsx";
import { commonText } from "../../locales/play.ts";
import { settings } from "../../storage/settings.ts";
import { deferred } from "../../ui/deferred.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useAddress } from "./use-address.ts";

const WheelOptions = deferred(
  async () => (await import("../../games/wheel/solo/WheelOptions.tsx")).WheelOptions,
);
const Categories = deferred(
  async () => (await import("../../games/wheel/solo/SoloCategories.tsx")).SoloCategories,
);

export function WheelScreen(): JSX.Element {
  const { pack, game: id } = useLocation().query;
  const setAddress = useAddress();
  const [opened, setOpened] = useState(0);
  const { gameLanguage, solving } = settings.value;
  const key = [opened, pack, id, gameLanguage].join();
  const loaded = useLoaded(key, () => openWheel(pack, gameLanguage, id));

  const options = <WheelOptions pack={pack !== undefined} />;

  if (loaded.state !== "ready" || !loaded.value) {
    return (
      <Page title={commonText().wheel} options={options}>
        {loaded.state === "ready" ? <NoPackWords /> : <WordsPending state={loaded.state} />}
      </Page>
    );
  }
  const { game, source, categories, chosen, progress } = loaded.value;
  const choose = (next: readonly string[]): void => {
    chooseCategories(source, next);
    setOpened((count) => count + 1);
  };
  return (
    <WheelPlay
      title={(game.origin.kind === "pack" && game.origin.name) || commonText().wheel}
      progress={progress}
      game={game}
      solving={solving}
      options={options}
      categories={
        categories.length > 1 && <Categories all={categories} chosen={chosen} onChange={choose} />
      }
      onEnd={() => setAddress({ game: game.id })}
      onNext={() => setAddress({ game: null })}
    />
  );
}
