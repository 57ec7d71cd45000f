import type { JSX } from "preact";
import { secretsOf } from "../../../core/games/doedle/secret.ts";
import { MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import { shareText } from "../../locales/results.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Section, TextField } from "../../ui/fields.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import type { Site } from "../../ui/use-site.ts";
import { challengeOf } from "../challenge/challenge.ts";
import { encodeChallenge } from "../challenge/link.ts";
import type { SoloGame, WheelGame } from "../records/game-records.ts";
import { loadPack } from "../words/pack-play.ts";
import { Sendable } from "./Sendable.tsx";

interface ChallengeLinkProps {
  game: SoloGame | WheelGame;
  site: Site;
}

export function ChallengeLink({ game, site }: ChallengeLinkProps): JSX.Element | null {
  const text = shareText();
  const { name } = settings.value;
  const challenge = useLoaded(game.id, async () => {
    const pack = game.origin.kind === "pack" ? await loadPack(game.origin.id) : undefined;
    return challengeOf(game, pack ? secretsOf(pack) : []);
  });
  if (challenge.state !== "ready") return null;
  const fragment = encodeChallenge(challenge.value, name);
  return (
    <Section title={text.challenge}>
      <p>{fragment ? text.challengeNote[game.game] : text.tooLong}</p>
      {fragment && (
        <>
          <TextField
            label={text.name}
            value={name}
            maxLength={MAX_NAME_LENGTH}
            onChange={(name) => changeSettings({ name })}
          />
          <Sendable label={text.link} value={`${site.origin}/challenge#${fragment}`} />
          {site.localOnly && <small class="muted">{text.localOnly}</small>}
        </>
      )}
    </Section>
  );
}
