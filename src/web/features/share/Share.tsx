import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Played } from "../../../core/game/played.ts";
import { isMatch } from "../../../core/game/played.ts";
import { webGame } from "../../games/list.ts";
import { commonText } from "../../locales/play.ts";
import { shareText } from "../../locales/results.ts";
import { Choice, Section } from "../../ui/fields.tsx";
import { useSite } from "../../ui/remote/use-site.ts";
import { Sendable } from "../../ui/Sendable.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { ChallengeLink } from "./challenge/links.tsx";
import { type ResultText, resultText } from "./result-text.ts";

/** The content of the dialog that shares a finished game. */
export function Share({ played }: { played: Played }): JSX.Element {
  const rated = useLoaded(
    played.id,
    async () => (await webGame(played.game).loadSkill?.(played)) ?? null,
  );
  const text = shareText();
  const site = useSite();
  const [style, setStyle] = useState<keyof ResultText>("symbols");
  return (
    <>
      <Section title={text.result}>
        <Choice<keyof ResultText>
          label={text.style}
          value={style}
          options={[
            ["symbols", text.symbols],
            ["words", text.inWords],
          ]}
          onChange={setStyle}
        />
        {/* A text that is copied before its skill score is in would differ from the one on show. */}
        {rated.state === "loading" ? (
          <p class="muted">{commonText().loading}</p>
        ) : (
          <Sendable
            label={text.result}
            value={resultText(played, site.origin, rated.value)[style]}
          />
        )}
      </Section>
      {!isMatch(played) && webGame(played.game).challenge && (
        <ChallengeLink run={played} site={site} />
      )}
    </>
  );
}
