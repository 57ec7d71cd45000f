import { onePhraseIn, wheelPlay } from "../../../core/games/wheel/play.ts";
import type { WheelPhrase, WheelRunRules } from "../../../core/games/wheel/schemas.ts";
import type { Phrase } from "../../../core/words/phrases.ts";
import { loadPhrases } from "../../../core/words/phrases.ts";
import { randomId } from "../../data/id.ts";
import { rotationOf } from "../../data/rotation.ts";
import { readWordFile } from "../../data/word-files.ts";
import { wheelText } from "../../locales/wheel.ts";
import type { FreePlay } from "../../run/play-props.ts";
import { DialogButton } from "../../ui/Dialog.tsx";
import { deferred } from "../../ui/deferred.tsx";
import { wheelPlayable } from "./play/Play.tsx";

const FreeCategories = deferred(async () => (await import("./play/Options.tsx")).FreeCategories);

export const free: FreePlay<WheelRunRules, WheelPhrase> = {
  ...wheelPlayable,
  form: wheelPlay,
  Options: deferred(async () => (await import("./play/Options.tsx")).WheelOptions),
  rules: (own, pack) => onePhraseIn(pack?.language ?? own.gameLanguage),

  async supply({ language }, pack, slot) {
    const rotation = rotationOf(slot);
    const phrases: readonly Phrase[] =
      pack?.words ?? (await loadPhrases(readWordFile, language, rotation.isNew));
    const all = [...new Set(phrases.flatMap(({ category, alsoIn = [] }) => [category, ...alsoIn]))];
    const chosen = rotation.categories.filter((category) => all.includes(category));
    const suits = ({ category }: Phrase): boolean =>
      chosen.length === 0 || chosen.includes(category);
    const pool = phrases.flatMap(
      ({ alsoIn = [], ...phrase }) =>
        [phrase, ...alsoIn.map((category) => ({ ...phrase, category }))].find(suits) ?? [],
    );
    return {
      draw: () => ({ ...rotation.draw(pool), seed: randomId() }),
      suits,
      takeBack: rotation.takeBack,
      propsFor: (reopen) => ({
        progress: pack && { number: Math.max(1, rotation.countSeen(pool)), of: pool.length },
        tool: all.length > 1 && (
          <DialogButton icon="more" label={wheelText().chooseCategories}>
            <FreeCategories
              all={all}
              chosen={chosen}
              onChange={(categories) => {
                rotation.choose(categories);
                reopen();
              }}
            />
          </DialogButton>
        ),
      }),
    };
  },
};
