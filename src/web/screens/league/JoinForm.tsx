import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { languageName } from "../../../core/languages/language.ts";
import { MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import { type LeagueInvitation, leagueApi } from "../../../protocol/league.ts";
import { useRequest } from "../../kit/remote/requests.tsx";
import { dailyText } from "../../locales/home.ts";
import { leagueText } from "../../locales/league.ts";
import { ownKey } from "../../storage/keys.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Form, TextField } from "../../ui/fields.tsx";

interface JoinFormProps {
  code: string;
  invitation: LeagueInvitation;
  onJoined: (name: string) => void;
}

export function JoinForm({ code, invitation, onJoined }: JoinFormProps): JSX.Element {
  const text = leagueText();
  const { title, members, language, puzzles } = invitation;
  const { run, problem } = useRequest();
  const [name, setName] = useState(settings.value.name);
  const join = async (): Promise<void> => {
    if (!(await run(() => leagueApi(location.origin, ownKey()).join(code, name)))) return;
    changeSettings({ name });
    onJoined(name);
  };
  const facts = [
    text.members(members),
    languageName(language),
    ...puzzles.map((puzzle) => dailyText().names[puzzle]),
  ];
  return (
    <Form class="card league-card" onSubmit={join}>
      <h2 dir="auto">{title}</h2>
      <p class="muted">{facts.join(" · ")}</p>
      <p>{text.joinNote}</p>
      <TextField label={text.name} value={name} maxLength={MAX_NAME_LENGTH} onChange={setName} />
      {problem}
      <button type="submit" class="button primary large">
        {text.join}
      </button>
      <small class="muted">{text.alreadyMember}</small>
    </Form>
  );
}
