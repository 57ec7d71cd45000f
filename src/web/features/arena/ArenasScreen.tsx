import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { MAX_ARENA_TITLE } from "../../../core/ladder/arena.ts";
import { local } from "../../data/local.ts";
import { settings } from "../../data/settings.ts";
import { formatMoment } from "../../locales/dates.ts";
import { homeText } from "../../locales/home.ts";
import { arenaText } from "../../locales/ladder.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { Steps } from "../../ui/HelpSteps.tsx";
import { LanguageChoice } from "../../ui/page/LanguageChoice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { api } from "../../ui/remote/api.ts";
import { useRequest } from "../../ui/remote/requests.tsx";
import { useSchedule } from "./use-schedule.tsx";
import "./arena.css";

/** My arenas, and a new one. `?for=CODE` makes it that league's. */
export function ArenasScreen(): JSX.Element {
  const text = arenaText();
  const { route, query } = useLocation();
  const league = query.for;
  const { run, problem } = useRequest();
  const [title, setTitle] = useState("");
  const [language, setLanguage] = useState(settings.value.gameLanguage);
  const [schedule, fields] = useSchedule();
  const create = async (): Promise<void> => {
    const made = await run(() => api().arenas.create({ title, language, league, ...schedule }));
    if (made) route(`/a/${made.code}`, true);
  };
  const known = league ? [] : local("arena").entries();
  return (
    <Page
      title={homeText().arenas}
      class="narrow"
      back={league ? `/l/${encodeURIComponent(league)}` : "/ladder"}
      help={<Steps steps={text.rules} />}
    >
      <div class="stack">
        {known
          .sort(([, a], [, b]) => b.startsAt - a.startsAt)
          .map(([code, arena]) => (
            <a key={code} class="card arena-link" href={`/a/${code}`}>
              <h2 dir="auto">{arena.title}</h2>
              <p class="muted">{formatMoment(arena.startsAt)}</p>
            </a>
          ))}
        <Form class="card" onSubmit={create}>
          <h2>{text.newArena}</h2>
          <p>
            {text.intro} {league && text.forLeague}
          </p>
          <TextField
            label={text.name}
            value={title}
            maxLength={MAX_ARENA_TITLE}
            onChange={setTitle}
          />
          {fields}
          {!league && <LanguageChoice value={language} onChange={setLanguage} />}
          {problem}
          <Button label={text.create} look="primary large" type="submit" />
        </Form>
      </div>
    </Page>
  );
}
