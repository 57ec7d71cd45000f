import type { Stored } from "../../../../core/base/stored.ts";
import { checked, damagedEntry } from "../../../data/check.ts";
import type { CollectionName } from "../../../data/collections.ts";
import type { StoredEntry } from "../../../data/transfer.ts";
import { upgradePlayed } from "../../../data/upgrade/played.ts";
import { unsealed } from "./secrets.ts";

/** Each list of an export of version 1 or 2, and what becomes of one of its records. */
export const OLD_LISTS: Readonly<
  Record<string, [CollectionName, (record: Stored) => StoredEntry]>
> = {
  games: [
    "games",
    (game) => {
      const secrets =
        game.game === "wheel-match" ? ["text"] : ["word", "spelling", "meaning", "text"];
      return [game.id, upgradePlayed(unsealed(game, secrets))];
    },
  ],
  slots: ["slot", ({ slot, game }) => [slot, game]],
  packs: ["packs", (pack) => [pack.id, pack]],
  settings: ["settings", ({ name, value }) => [name, { [name]: value }]],
  wheel: ["rotation", ({ source, ...rest }) => [`wheel:${source}`, unsealed(rest, ["seen"])]],
  practice: ["practice", (deck) => [deck.id, deck]],
  damaged: ["damaged", (text) => damagedEntry("imported", unsealed({ text }, ["text"]).text)],
};

/** Version 1 had no practice, and one countdown for built-in words and packs alike. */
export function completeOldLists(file: Stored): Stored {
  const find = (name: string): Stored | undefined =>
    file.settings?.find?.((each: Stored) => each?.name === name);
  const both =
    !find("packMinutes") &&
    checked("settings", () => ({ minutes: find("minutes")?.value ?? null }));
  const settings = both
    ? [...file.settings, { ...find("minutes"), name: "packMinutes" }]
    : file.settings;
  return { practice: [], ...file, settings };
}
