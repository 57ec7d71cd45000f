import type { JSX } from "preact";
import { keepUncounted, uncounted } from "../../data/leagues.ts";
import { formatDate } from "../../locales/dates.ts";
import { namePuzzle } from "../../run/puzzle-name.ts";
import { Banner } from "../../ui/Banner.tsx";
import { explainFailure } from "../../ui/remote/failures.ts";

/** Results are sent in the background, so those that the league turned down are told here. */
export function Uncounted({ code }: { code: string }): JSX.Element | null {
  const own = uncounted.value.filter((result) => result.code === code);
  if (own.length === 0) return null;
  return (
    <Banner onClose={() => keepUncounted(uncounted.value.filter((each) => !own.includes(each)))}>
      <div>
        {own.map(({ puzzle, date, refused }) => (
          <p key={puzzle + date}>
            {`${namePuzzle(puzzle)}, ${formatDate(date, "short")} – ${explainFailure({ refused })}`}
          </p>
        ))}
      </div>
    </Banner>
  );
}
