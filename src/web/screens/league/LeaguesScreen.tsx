import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { PUZZLES, type Puzzle } from "../../../core/daily/puzzles.ts";
import { languageName } from "../../../core/languages/language.ts";
import { MAX_TITLE_LENGTH } from "../../../core/league/league.ts";
import { MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import { leagueApi } from "../../../protocol/league.ts";
import { syncLeagues } from "../../kit/league/posting.ts";
import { Page } from "../../kit/page/Page.tsx";
import { KeyCard, takeKeys } from "../../kit/remote/KeyCard.tsx";
import { useRequest } from "../../kit/remote/requests.tsx";
import { Problem } from "../../kit/room/use-commands.tsx";
import { LanguageChoice } from "../../kit/settings/rule-fields.tsx";
import { dailyText, homeText } from "../../locales/home.ts";
import { leagueText } from "../../locales/league.ts";
import { ownKey } from "../../storage/keys.ts";
import { leagues } from "../../storage/leagues.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Form, Section, Switch, TextField } from "../../ui/fields.tsx";
import { useFresh } from "../../ui/use-fresh.ts";
import "./league.css";

function NewLeagueForm(): JSX.Element {
  const text = leagueText();
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const [title, setTitle] = useState("");
  const [name, setName] = useState(settings.value.name);
  const [language, setLanguage] = useState(settings.value.gameLanguage);
  const [puzzles, setPuzzles] = useState<readonly Puzzle[]>(["doedle"]);
  const create = async (): Promise<void> => {
    const made = await run(() =>
      leagueApi(location.origin, ownKey()).create({ title, name, language, puzzles }),
    );
    if (!made) return;
    changeSettings({ name });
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
            label={dailyText().names[puzzle]}
            value={puzzles.includes(puzzle)}
            onChange={(on) =>
              setPuzzles(on ? [...puzzles, puzzle] : puzzles.filter((each) => each !== puzzle))
            }
          />
        ))}
      </Section>
      {problem}
      {puzzles.length === 0 && <p class="error">{text.choosePuzzle}</p>}
      <button type="submit" class="button primary large" disabled={puzzles.length === 0}>
        {text.create}
      </button>
    </Form>
  );
}

export function LeaguesScreen(): JSX.Element {
  const text = leagueText();
  const [synced] = useFresh(() => {
    takeKeys();
    return syncLeagues();
  });
  return (
    <Page title={homeText().leagues} class="narrow">
      <div class="stack">
        <Problem failure={synced.state === "ready" ? synced.value : null} />
        {leagues.value.map(({ code, title, members, language }) => (
          <a key={code} class="card league-card" href={`/l/${code}`}>
            <h2 dir="auto">{title}</h2>
            <p class="muted">
              {text.members(members)} · {languageName(language)}
            </p>
          </a>
        ))}
        {leagues.value.length > 0 && <KeyCard route="/l" note={text.keyNote} />}
        <NewLeagueForm />
      </div>
    </Page>
  );
}
