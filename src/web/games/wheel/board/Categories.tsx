import type { JSX } from "preact";
import { optionsText } from "../../../locales/settings.ts";
import "./categories.css";

interface CategoriesProps {
  all: readonly string[];
  /** Empty for all of them. */
  chosen: readonly string[];
  note?: string;
  onChange: (chosen: readonly string[]) => void;
}

export function Categories({ all, chosen, note, onChange }: CategoriesProps): JSX.Element {
  const text = optionsText();
  const toggle = (category: string): void =>
    onChange(all.filter((other) => chosen.includes(other) !== (other === category)));
  return (
    <>
      <fieldset class="categories" aria-label={text.categories}>
        <button type="button" aria-pressed={chosen.length === 0} onClick={() => onChange([])}>
          {text.allCategories}
        </button>
        {all.map((category) => (
          <button
            key={category}
            type="button"
            aria-pressed={chosen.includes(category)}
            onClick={() => toggle(category)}
          >
            {category}
          </button>
        ))}
      </fieldset>
      {note && <p class="muted">{note}</p>}
    </>
  );
}
