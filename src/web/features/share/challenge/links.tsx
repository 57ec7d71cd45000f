import type { JSX } from "preact";
import type { Run } from "../../../../core/game/played.ts";
import type { Challenge } from "../../../../core/modes/challenge.ts";
import { challengeOf } from "../../../../core/modes/challenge.ts";
import { MAX_NAME_LENGTH } from "../../../../core/room/names.ts";
import { loadPackWords } from "../../../data/pack-play.ts";
import { changeSettings, settings } from "../../../data/settings.ts";
import { challengeText } from "../../../locales/home.ts";
import { shareText } from "../../../locales/results.ts";
import { DialogButton } from "../../../ui/Dialog.tsx";
import { Section, TextField } from "../../../ui/fields.tsx";
import type { Site } from "../../../ui/remote/use-site.ts";
import { useSite } from "../../../ui/remote/use-site.ts";
import { Sendable } from "../../../ui/Sendable.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import type { DuelProps } from "./Duel.tsx";
import { nameRival } from "./Duel.tsx";
import type { ChallengeReply } from "./link.ts";
import { encodeChallenge } from "./link.ts";
import { challengeParts } from "./parts.ts";

/** A link to send, under the name that the sender gives. */
function NamedLink({
  label,
  content,
}: {
  label: string;
  content: Challenge | ChallengeReply;
}): JSX.Element {
  const { name } = settings.value;
  return (
    <>
      <TextField
        label={shareText().name}
        value={name}
        maxLength={MAX_NAME_LENGTH}
        onChange={(name) => changeSettings({ name })}
      />
      <Sendable
        label={label}
        value={`${useSite().origin}/challenge#${encodeChallenge(content, name)}`}
      />
    </>
  );
}

export function ChallengeLink({ run, site }: { run: Run; site: Site }): JSX.Element | null {
  const text = shareText();
  const challenge = useLoaded(run.id, async () => {
    const pack =
      run.origin.kind === "pack" ? await loadPackWords(run.game, run.origin.id) : undefined;
    return challengeOf(run, pack?.words ?? []);
  });
  if (challenge.state !== "ready") return null;
  const fits = encodeChallenge(challenge.value, settings.value.name) !== null;
  return (
    <Section title={text.challenge}>
      <p>{fits ? challengeParts(run.game).texts().note : text.tooLong}</p>
      {fits && <NamedLink label={text.link} content={challenge.value} />}
      {fits && site.localOnly && <small class="muted">{text.localOnly}</small>}
    </Section>
  );
}

/** The way to tell a challenge's sender how it went. */
export function ReplyButton({ game, own, rival }: DuelProps): JSX.Element {
  const text = challengeText();
  return (
    <DialogButton class="button primary" label={text.reply}>
      <p>{text.replyNote(nameRival(rival))}</p>
      <NamedLink
        label={text.replyLink}
        content={{ game: "reply", of: game, score: own, challenger: rival }}
      />
    </DialogButton>
  );
}
