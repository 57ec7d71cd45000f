import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MAX_ROOM_ENTRIES, type Pack, suitsDoedle } from "../../core/words/pack.ts";
import { commonText } from "../i18n/common.ts";
import { packsText } from "../i18n/packs.ts";
import "./games.css";

/** How much of a pack each game can play. With a saved pack's id, these lead to the games. */
export function Games({
  entries,
  language,
  id,
}: Omit<Pack, "name"> & { id?: string }): JSX.Element {
  const text = packsText();
  const words = useMemo(
    () => entries.filter((entry) => suitsDoedle(entry, language)).length,
    [entries, language],
  );
  const tooMany = words > MAX_ROOM_ENTRIES;
  const games = [
    { path: "wheel", name: commonText().wheel, count: entries.length, unit: text.entries },
    { path: "doedle", name: "Doedle", count: words, unit: text.words },
    { path: "r", name: text.room, count: tooMany ? 0 : words, unit: text.words },
  ];
  return (
    <div class="pack-games">
      {games.map(({ path, name, count, unit }) => {
        const content = (
          <>
            <span class="display">{name}</span>{" "}
            <small>{count > 0 ? unit(count) : words > 0 ? text.tooMany : text.nothing}</small>
          </>
        );
        return id && count > 0 ? (
          <a key={path} class="button pack-game" data-game={path} href={`/${path}?pack=${id}`}>
            {content}
          </a>
        ) : (
          <p key={path} class="pack-game" data-game={count > 0 ? path : undefined}>
            {content}
          </p>
        );
      })}
      {words === 0 && entries.length > 0 && <p class="muted pack-note">{text.noWords}</p>}
      {tooMany && <p class="muted pack-note">{text.roomLimit(words)}</p>}
    </div>
  );
}
