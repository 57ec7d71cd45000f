import type { Played } from "../../../core/game/played.ts";
import { codeOf, languageName } from "../../../core/languages/language.ts";
import { statsText } from "../../locales/results.ts";

interface Facet {
  of(game: Played): string;
  name(value: string): string;
}

type Source = keyof ReturnType<typeof statsText>["sources"];

/** What the stats can be narrowed by. */
export const FACETS = {
  source: {
    of: ({ origin }) =>
      origin.kind === "match" ? (origin.fromPack ? "pack" : "free") : origin.kind,
    name: (source) => statsText().sources[source as Source],
  },
  boards: {
    of: (game) => String(game.rules.boards ?? 1),
    name: (count) => statsText().boards(Number(count)),
  },
  length: {
    of: (game) => String(game.rules.length ?? ""),
    name: (length) => statsText().letters(Number(length)),
  },
  language: { of: (game) => codeOf(game.rules.language), name: (code) => languageName(code) },
} satisfies Record<string, Facet>;

export type FacetName = keyof typeof FACETS;
export const FACET_NAMES = Object.keys(FACETS) as FacetName[];

/** An empty or missing value lets all games through. */
export type Filter = Partial<Record<FacetName, string>>;

export function passes(game: Played, filter: Filter): boolean {
  return FACET_NAMES.every((name) => !filter[name] || FACETS[name].of(game) === filter[name]);
}

export function valuesOf(games: readonly Played[], name: FacetName): string[] {
  return [...new Set(games.map(FACETS[name].of))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
}
