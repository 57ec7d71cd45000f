import type { JSX } from "preact";
import { LANGUAGE_RULE } from "../../../../core/game/rules.ts";
import { NIGHT_LENGTHS } from "../../../../core/room/night/programme.ts";
import { nightText } from "../../../locales/night.ts";
import { isOwner } from "../../../match/room/live-room.ts";
import { useCommands } from "../../../match/room/use-commands.tsx";
import { Choice, Section, Select } from "../../../ui/fields.tsx";
import { languageRuleText } from "../../../ui/rules/rule-texts.ts";
import { RoomGameChoice } from "../GameChoice.tsx";
import { OwnTeam, TeamChoice } from "../lobby/TeamChoice.tsx";
import type { NightProps } from "./Evening.tsx";

/** All that there is to choose for a game night. Guests can only read it. */
export function NightSettings(props: NightProps): JSX.Element {
  const text = nightText();
  const { room, view, night } = props;
  const { send, problem } = useCommands(room);
  const { label, nameOf = String } = languageRuleText();
  if (!isOwner(props)) {
    return (
      <>
        <h2>{text.title}</h2>
        <p>{text.note}</p>
        <p class="muted">{`${text.about(night.minutes)} · ${nameOf(view.settings.language)}`}</p>
        <OwnTeam {...props} />
      </>
    );
  }
  return (
    <Section title={text.title}>
      <p>{text.note}</p>
      <Choice
        label={text.length}
        value={night.minutes}
        options={NIGHT_LENGTHS.map((minutes) => [minutes, text.minutes(minutes)])}
        onChange={(minutes) => send({ type: "night", minutes })}
      />
      <Select
        label={label}
        value={view.settings.language}
        options={LANGUAGE_RULE.offers.map((language) => [language, nameOf(language)])}
        onChange={(language) => send({ type: "configure", settings: { language } })}
      />
      <TeamChoice {...props} />
      <p class="muted">{text.screenAdvice}</p>
      <RoomGameChoice {...props} />
      {problem}
    </Section>
  );
}
