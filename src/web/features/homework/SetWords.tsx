import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LEARNING_GAME } from "../../../core/games/list.ts";
import { MAX_HOMEWORK_WORDS } from "../../../core/modes/homework/limits.ts";
import { withoutClue } from "../../../core/words/clues.ts";
import type { Pack } from "../../../core/words/pack.ts";
import { isolate } from "../../locales/format.ts";
import { teacherText } from "../../locales/homework.ts";
import type { WebGame } from "../../run/web-game.ts";
import { shortList } from "../../ui/short-list.ts";

/** What becomes of a pack's entries in homework. `entries` are those that the game can set. */
export function SetWords({
  pack,
  entries,
  game,
}: {
  pack: Pack;
  entries: Pack["entries"];
  game: WebGame;
}): JSX.Element {
  const text = teacherText();
  const [leftOut, clueless] = useMemo(() => {
    const set = new Set(entries);
    const others = pack.entries.filter((entry) => !set.has(entry)).slice(0, MAX_HOMEWORK_WORDS);
    return [others.map((entry) => isolate(entry.text)), withoutClue({ ...pack, entries })];
  }, [entries]);
  const noClue = game.form === LEARNING_GAME ? text.noClueSpoken : text.noClue;
  return (
    <>
      <p class="muted">{`${text.wordsOf(entries.length, pack.entries.length)} ${text.wordsAreFixed}`}</p>
      {leftOut.length > 0 && <p class="error">{text.leftOut(game.name(), leftOut.join(" · "))}</p>}
      {game.form !== LEARNING_GAME && <p class="muted">{text.onlyAGame(game.name())}</p>}
      {clueless.length > 0 && <p>{noClue(shortList(clueless))}</p>}
    </>
  );
}
