import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shareText } from "../i18n/share.ts";
import type { Game } from "../storage/game-records.ts";
import { Choice, Section } from "../ui/fields.tsx";
import { useSite } from "../ui/use-site.ts";
import { ChallengeLink } from "./ChallengeLink.tsx";
import { type ResultText, resultText } from "./result-text.ts";
import { Sendable } from "./Sendable.tsx";

/** The content of the dialog that shares a finished game. */
export function Share({ game }: { game: Game }): JSX.Element {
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
        <Sendable label={text.result} value={resultText(game, site.origin)[style]} />
      </Section>
      {game.game !== "match" && <ChallengeLink game={game} site={site} />}
    </>
  );
}
