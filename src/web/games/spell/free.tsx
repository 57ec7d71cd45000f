import type { JSX } from "preact";
import { spellPlay } from "../../../core/games/spell/play.ts";
import { rulesForLearning } from "../../../core/games/spell/rules.ts";
import type { SpellRunRules, SpellWord } from "../../../core/games/spell/schemas.ts";
import { inRandomOrder } from "../../../core/games/spell/words.ts";
import { rulesOfPack } from "../../data/pack-rules.ts";
import { commonText } from "../../locales/play.ts";
import { spellText } from "../../locales/spell.ts";
import type { FreePlay } from "../../run/play-props.ts";
import { Link } from "../../ui/Button.tsx";
import { deferred } from "../../ui/deferred.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { spellPlayable } from "./play/Play.tsx";

function WithoutPack(): JSX.Element {
  return (
    <Notice title={spellText().needsPack} advice={spellText().needsPackAdvice}>
      <Link label={commonText().packs} look="primary" href="/packs" />
    </Notice>
  );
}

export const free: FreePlay<SpellRunRules, SpellWord> = {
  ...spellPlayable,
  form: spellPlay,
  WithoutPack,
  Options: deferred(async () => (await import("./play/Options.tsx")).FreeOptions),
  rules: (own, pack) => ({
    ...rulesForLearning(pack && rulesOfPack(pack.id)),
    language: pack?.language ?? own.gameLanguage,
    words: pack?.words.length ?? null,
  }),
  supply: async (_rules, pack) => inRandomOrder(pack?.words ?? [], Math.random),
};
