import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { lettersToGuess } from "../../../core/games/doedle/secret.ts";
import { MAX_ROOM_ENTRIES, type Pack } from "../../../core/words/pack.ts";
import { categoriesOf, MAX_PARTS, partId } from "../../kit/words/pack-play.ts";
import { packsText } from "../../locales/packs.ts";
import { commonText } from "../../locales/play.ts";
import { Select } from "../../ui/fields.tsx";
import "./games.css";

/** How much of a pack each game can play. With a saved pack's id, these lead to the games. */
export function Games({
  entries: all,
  language,
  id,
}: Omit<Pack, "name"> & { id?: string }): JSX.Element {
  const text = packsText();
  const categories = useMemo(() => categoriesOf({ entries: all }), [all]);
  const [wanted, choose] = useState("");
  const category = categories.includes(wanted) ? wanted : "";
  const entries = useMemo(
    () => (category ? all.filter((entry) => entry.category === category) : all),
    [all, category],
  );
  const words = useMemo(
    () => entries.filter(({ text }) => lettersToGuess(text, language)).length,
    [entries, language],
  );
  const tooMany = words > MAX_ROOM_ENTRIES;
  const games = [
    { path: "wheel", name: commonText().wheel, count: entries.length, unit: text.entries },
    { path: "doedle", name: "Doedle", count: words, unit: text.words },
    {
      path: "r",
      name: text.room,
      count: tooMany ? 0 : words || entries.length,
      unit: words > 0 ? text.words : text.entries,
    },
  ];
  return (
    <div class="pack-games">
      {id && categories.length > 1 && categories.length <= MAX_PARTS && (
        <Select
          label={text.play}
          value={category}
          options={[["", text.wholePack], ...categories.map((name) => [name, name] as const)]}
          onChange={choose}
        />
      )}
      {games.map(({ path, name, count, unit }) => {
        const content = (
          <>
            <span class="display">{name}</span>{" "}
            <small>{count > 0 ? unit(count) : words > 0 ? text.tooMany : text.nothing}</small>
          </>
        );
        return id && count > 0 ? (
          <a
            key={path}
            class="button pack-game"
            data-game={path}
            href={`/${path}?pack=${encodeURIComponent(partId(id, category))}${path === "r" && words === 0 ? "&game=wheel" : ""}`}
          >
            {content}
          </a>
        ) : (
          <p key={path} class="pack-game" data-game={count > 0 ? path : undefined}>
            {content}
          </p>
        );
      })}
      {id && entries.length > 0 && (
        <div class="actions">
          <a class="button" href={`/h?pack=${encodeURIComponent(partId(id, category))}`}>
            {text.assign}
          </a>
          {words > 0 && (
            <a class="button" href={`/practice?pack=${id}`}>
              {text.practise}
            </a>
          )}
        </div>
      )}
      {words === 0 && entries.length > 0 && <p class="muted pack-note">{text.noWords}</p>}
      {tooMany && <p class="muted pack-note">{text.roomLimit(words)}</p>}
    </div>
  );
}
