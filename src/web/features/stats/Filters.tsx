import type { JSX } from "preact";
import type { Played } from "../../../core/game/played.ts";
import { statsText } from "../../locales/results.ts";
import { Select } from "../../ui/fields.tsx";
import { FACET_NAMES, FACETS, type Filter, valuesOf } from "./facets.ts";

interface FiltersProps {
  games: readonly Played[];
  filter: Filter;
  onChange: (filter: Filter) => void;
}

/** Only the menus that would tell these games apart. Different numbers of boards are never added up. */
export function Filters({ games, filter, onChange }: FiltersProps): JSX.Element {
  const text = statsText();
  return (
    <div class="stats-filters">
      {FACET_NAMES.map((name) => {
        const options = valuesOf(games, name).map(
          (value) => [value, FACETS[name].name(value)] as const,
        );
        return (
          options.length > 1 && (
            <Select<string>
              key={name}
              label={text.filters[name]}
              value={filter[name] ?? ""}
              options={name === "boards" ? options : [["", text.all], ...options]}
              onChange={(value) => onChange({ ...filter, [name]: value })}
            />
          )
        );
      })}
    </div>
  );
}
