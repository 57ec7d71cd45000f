import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { languageName } from "../../../core/languages/language.ts";
import { MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import type { LeagueInvitation } from "../../../protocol/answers.ts";
import { nameIfUnnamed } from "../../data/person/device.ts";
import { settings } from "../../data/settings.ts";
import { leagueText } from "../../locales/league.ts";
import { namePuzzle } from "../../run/puzzle-name.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { api } from "../../ui/remote/api.ts";
import { useRequest } from "../../ui/remote/requests.tsx";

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
    if (!(await run(() => api().leagues.join(code, { name })))) return;
    nameIfUnnamed(name);
    onJoined(name);
  };
  const facts = [
    text.members(members),
    languageName(language),
    ...puzzles.map((puzzle) => namePuzzle(puzzle)),
  ];
  return (
    <Form class="card league-card" onSubmit={join}>
      <h2 dir="auto">{title}</h2>
      <p class="muted">{facts.join(" · ")}</p>
      <p>{text.joinNote}</p>
      <TextField label={text.name} value={name} maxLength={MAX_NAME_LENGTH} onChange={setName} />
      {problem}
      <Button label={text.join} look="primary large" type="submit" />
      <small class="muted">{text.alreadyMember}</small>
    </Form>
  );
}
