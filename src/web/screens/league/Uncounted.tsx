import type { JSX } from "preact";
import type { Failure } from "../../../protocol/api.ts";
import { explainFailure } from "../../kit/room/failures.ts";
import { formatDate } from "../../locales/format.ts";
import { dailyText } from "../../locales/home.ts";
import { keepUncounted, uncounted } from "../../storage/leagues.ts";
import { Banner } from "../../ui/Banner.tsx";

/** Results are sent in the background, so those that the league turned down are told here. */
export function Uncounted({ code }: { code: string }): JSX.Element | null {
  const own = uncounted.value.filter((result) => result.code === code);
  if (own.length === 0) return null;
  return (
    <Banner onClose={() => keepUncounted(uncounted.value.filter((each) => !own.includes(each)))}>
      <div>
        {own.map(({ puzzle, date, refused }) => (
          <p key={puzzle + date}>
            {`${dailyText().names[puzzle]}, ${formatDate(date, "short")} – ${explainFailure({ refused } as Failure)}`}
          </p>
        ))}
      </div>
    </Banner>
  );
}
