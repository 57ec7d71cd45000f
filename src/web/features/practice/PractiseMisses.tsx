import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { localDate } from "../../../core/base/dates.ts";
import { settingsFrom } from "../../../core/game/rules.ts";
import { LEARNING_GAME } from "../../../core/games/list.ts";
import { codeOf } from "../../../core/languages/language.ts";
import { MISSES } from "../../../core/modes/practice.ts";
import { distinctEntries, type Pack } from "../../../core/words/pack.ts";
import { database } from "../../data/database.ts";
import { local } from "../../data/local.ts";
import { changeRulesOfPack } from "../../data/pack-rules.ts";
import { packs } from "../../data/packs.ts";
import { practiceText } from "../../locales/homework.ts";
import { Button } from "../../ui/Button.tsx";

/** Makes a pack of the missed words, under an id that a second tap finds again. Each tap asks for all of them. */
export function PractiseMisses({
  id,
  pack: misses,
  rules,
}: {
  id: string;
  pack: Pack;
  /** Those under which the words were missed. Practice marks them the same way. */
  rules: object;
}): JSX.Element | null {
  const text = practiceText();
  const { route } = useLocation();
  const pack = {
    entries: distinctEntries(misses.entries),
    id: MISSES + id,
    name: text.missesOf(misses.name),
    language: codeOf(misses.language),
  };
  if (pack.entries.length === 0) return null;
  const begin = async (): Promise<void> => {
    await packs.put({ ...pack, updatedAt: Date.now() });
    changeRulesOfPack(pack.id, settingsFrom(LEARNING_GAME.homework.rules, rules));
    const decks = database("practice");
    const [deck, due] = [await decks.get(pack.id), localDate(Date.now())];
    await decks.put({ id: pack.id, cards: deck?.cards.map((card) => ({ ...card, due })) ?? [] });
    local("sitting").remove(pack.id);
    route(`/practice?pack=${pack.id}`);
  };
  return <Button label={text.misses} look="primary" onClick={begin} />;
}
