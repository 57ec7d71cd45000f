import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MAX_ROOM_ENTRIES, type Pack } from "../../../core/words/pack.ts";
import { categoriesOf, entriesIn, MAX_PARTS, partId } from "../../data/pack-play.ts";
import { WEB_GAMES } from "../../games/list.ts";
import { packsText } from "../../locales/packs.ts";
import { Link } from "../../ui/Button.tsx";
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
  const entries = useMemo(() => (category ? entriesIn(all, category) : all), [all, category]);
  const counts = useMemo(
    () =>
      WEB_GAMES.map(({ form }) => entries.filter((entry) => form.suits(entry, language)).length),
    [entries, language],
  );
  const alone = WEB_GAMES.map(({ form, name, packUnit }, at) => ({
    path: form.id,
    name: name(),
    count: counts[at] ?? 0,
    unit: text[packUnit],
  }));
  // A room starts with the first game that can play half of it, and its button counts for that game.
  const none = { path: "", count: 0, unit: text.words };
  const first = alone.find(({ count }) => count > 0 && 2 * count >= entries.length) ?? none;
  const tooMany = first.count > MAX_ROOM_ENTRIES;
  const games = [
    ...alone.toReversed(),
    { ...first, path: "r", name: text.room, count: tooMany ? 0 : first.count },
  ];
  const query = `pack=${encodeURIComponent(partId(id ?? "", category))}`;
  const inRoom = first === alone[0] ? "" : `&game=${first.path}`;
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
            <small>
              {count > 0 ? unit(count) : path === "r" && tooMany ? text.tooMany : text.nothing}
            </small>
          </>
        );
        return id && count > 0 ? (
          <Link
            label={content}
            look="pack-game"
            key={path}
            data-game={path}
            href={`/${path}?${query}${path === "r" ? inRoom : ""}`}
          />
        ) : (
          <p key={path} class="pack-game" data-game={count > 0 ? path : undefined}>
            {content}
          </p>
        );
      })}
      {id && entries.length > 0 && (
        <div class="actions">
          <Link label={text.assign} href={`/h?${query}`} />
          <Link label={text.practise} href={`/practice?${query}`} />
          <Link label={text.print} href={`/packs/print?${query}`} />
        </div>
      )}
      {counts.includes(0) && entries.length > 0 && <p class="muted pack-note">{text.suiting}</p>}
      {tooMany && <p class="muted pack-note">{text.roomLimit(first.count)}</p>}
    </div>
  );
}
