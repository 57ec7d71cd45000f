import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { languageName } from "../../../core/languages/language.ts";
import { MAX_TITLE_LENGTH } from "../../../core/league/league.ts";
import { PUZZLES, type Puzzle } from "../../../core/modes/daily/puzzles.ts";
import { MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import { leagues } from "../../data/leagues.ts";
import { nameIfUnnamed } from "../../data/person/device.ts";
import { settings } from "../../data/settings.ts";
import { homeText } from "../../locales/home.ts";
import { leagueText } from "../../locales/league.ts";
import { namePuzzle } from "../../run/puzzle-name.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, Section, Switch, TextField } from "../../ui/fields.tsx";
import { LanguageChoice } from "../../ui/page/LanguageChoice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { api } from "../../ui/remote/api.ts";
import { Problem } from "../../ui/remote/Problem.tsx";
import { useRequest } from "../../ui/remote/requests.tsx";
import { useFresh } from "../../ui/use-fresh.ts";
import { syncLeagues } from "./posting.ts";
import "./league.css";

function NewLeagueForm(): JSX.Element {
  const text = leagueText();
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const [title, setTitle] = useState("");
  const [name, setName] = useState(settings.value.name);
  const [language, setLanguage] = useState(settings.value.gameLanguage);
  const [puzzles, setPuzzles] = useState<readonly Puzzle[]>([PUZZLES[0]]);
  const create = async (): Promise<void> => {
    const made = await run(() => api().leagues.create({ title, name, language, puzzles }));
    if (!made) return;
    nameIfUnnamed(name);
    route(`/l/${made.code}`);
  };
  return (
    <Form class="card" onSubmit={create}>
      <h2>{text.newLeague}</h2>
      <p>{text.intro}</p>
      <TextField
        label={text.leagueName}
        value={title}
        maxLength={MAX_TITLE_LENGTH}
        onChange={setTitle}
      />
      <TextField label={text.name} value={name} maxLength={MAX_NAME_LENGTH} onChange={setName} />
      <LanguageChoice value={language} onChange={setLanguage} />
      <Section title={text.puzzles}>
        {PUZZLES.map((puzzle) => (
          <Switch
            key={puzzle}
            label={namePuzzle(puzzle)}
            value={puzzles.includes(puzzle)}
            onChange={(on) =>
              setPuzzles(on ? [...puzzles, puzzle] : puzzles.filter((each) => each !== puzzle))
            }
          />
        ))}
      </Section>
      {problem}
      {puzzles.length === 0 && <p class="error">{text.choosePuzzle}</p>}
      <Button
        label={text.create}
        look="primary large"
        type="submit"
        disabled={puzzles.length === 0}
      />
    </Form>
  );
}

export function LeaguesScreen(): JSX.Element {
  const text = leagueText();
  const [synced] = useFresh(syncLeagues);
  return (
    <Page title={homeText().leagues} class="narrow">
      <div class="stack">
        <Problem failure={synced.value ?? null} />
        {leagues.value.map(({ code, title, members, language }) => (
          <a key={code} class="card league-card" href={`/l/${code}`}>
            <h2 dir="auto">{title}</h2>
            <p class="muted">
              {text.members(members)} · {languageName(language)}
            </p>
          </a>
        ))}
        <NewLeagueForm />
      </div>
    </Page>
  );
}
