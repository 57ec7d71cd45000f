import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { commonText } from "../../locales/play.ts";
import { shareText } from "../../locales/results.ts";
import { Choice, Section } from "../../ui/fields.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useSite } from "../../ui/use-site.ts";
import type { PlayedGame } from "../records/game-records.ts";
import { isMatch } from "../records/game-records.ts";
import { ChallengeLink } from "./ChallengeLink.tsx";
import { type ResultText, resultText } from "./result-text.ts";
import { Sendable } from "./Sendable.tsx";

export interface ShareProps {
  game: PlayedGame;
  /** Works out the skill score, in a game that has one. */
  loadSkill?: () => Promise<number | null>;
}

/** The content of the dialog that shares a finished game. */
export function Share({ game, loadSkill }: ShareProps): JSX.Element {
  const rated = useLoaded(game.id, async () => (await loadSkill?.()) ?? null);
  const skill = rated.state === "ready" ? rated.value : null;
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
          <Sendable label={text.result} value={resultText(game, site.origin, skill)[style]} />
        )}
      </Section>
      {!isMatch(game) && <ChallengeLink game={game} site={site} />}
    </>
  );
}
