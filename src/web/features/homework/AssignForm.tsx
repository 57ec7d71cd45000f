import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isCalendarDate, localDate } from "../../../core/base/dates.ts";
import { type Settings, settingsFrom } from "../../../core/game/rules.ts";
import { LEARNING_GAME } from "../../../core/games/list.ts";
import type { Pack } from "../../../core/words/pack.ts";
import { settings as own } from "../../data/settings.ts";
import { WEB_GAMES, webGame } from "../../games/list.ts";
import { loadTexts } from "../../locales/areas.ts";
import { formatDate } from "../../locales/format.ts";
import { teacherText } from "../../locales/homework.ts";
import { lobbyText } from "../../locales/room.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Choice, Form, TextField } from "../../ui/fields.tsx";
import { useRequest } from "../../ui/remote/requests.tsx";
import { RuleField, rulesOnShow } from "../../ui/rules/RuleField.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { assign, dueOn, inAWeek } from "./requests.ts";
import { SetWords } from "./SetWords.tsx";

export function DueField({
  value,
  onChange,
}: {
  value: string;
  onChange: (date: string) => void;
}): JSX.Element {
  const text = teacherText();
  // The field keeps what is typed, since the report around it is drawn again every few seconds.
  const [typed, setTyped] = useState(value);
  const take = (date: string): void => {
    setTyped(date);
    // A year that is only half typed is a date too.
    if (isCalendarDate(date) && date > "2000" && date !== value) onChange(date);
  };
  return (
    <>
      <label class="field">
        {text.due}
        <input
          type="date"
          class="input"
          required
          value={typed}
          onInput={(event) => take(event.currentTarget.value)}
          onBlur={() => take(typed)}
        />
      </label>
      {value < localDate(Date.now()) && (
        <p class="error">{text.pastDue(formatDate(value, "long"))}</p>
      )}
    </>
  );
}

/** What the form starts with. Without a pack, it sets built-in words. */
export interface Template {
  readonly pack?: Pack;
  readonly game?: string;
  readonly settings?: Partial<Settings>;
}

export function AssignForm({ pack, ...from }: Template): JSX.Element {
  const text = teacherText();
  const { route } = useLocation();
  const [title, setTitle] = useState(pack?.name ?? text.title);
  const usual = webGame(pack && LEARNING_GAME.id);
  const [game, setGame] = useState(webGame(from.game ?? usual.form.id));
  const [chosen, choose] = useState<Partial<Settings>>({
    language: own.peek().gameLanguage,
    ...from.settings,
  });
  const [names, setNames] = useState("");
  const [date, setDate] = useState(inAWeek().date);
  const { run, problem } = useRequest();
  const book = game.form.homework.rules;
  // Those of all games, so that the fields change in the moment in which another is chosen.
  const texts = useLoaded("", async () => {
    const ruleTexts = await Promise.all(WEB_GAMES.map((each) => each.loadRuleTexts()));
    await loadTexts();
    return ruleTexts;
  });
  const ruleTexts = texts.state === "ready" && texts.value[WEB_GAMES.indexOf(game)]?.();
  const settings = settingsFrom(book, chosen) as Settings;
  const entries = useMemo(
    () => pack?.entries.filter((entry) => game.form.suits(entry, pack.language)),
    [pack, game],
  );
  const lacksPack = !pack && game.form.needsPack;

  const games = [...new Set([usual, ...WEB_GAMES])];

  const create = async (): Promise<void> => {
    const words = pack && entries ? { language: pack.language, entries } : null;
    // Rows that were pasted from a spreadsheet have tabs between the parts of a name.
    const list = names.split("\n").filter((name) => name.trim());
    const made = await run(() =>
      assign({
        title: title.trim() || text.title,
        game: game.form.id,
        settings,
        pack: words,
        due: dueOn(date),
        names: list,
      }),
    );
    if (made) route(`/h/${made.code}/report`, true);
  };
  return (
    <Form class="card" onSubmit={create}>
      <TextField label={text.name} value={title} maxLength={80} onChange={setTitle} />
      <div class="fields">
        <Choice
          label={lobbyText().game}
          value={game}
          options={games.map((each) => [each, each.name()])}
          onChange={setGame}
        />
        <DueField value={date} onChange={setDate} />
      </div>
      {pack && entries && <SetWords pack={pack} entries={entries} game={game} />}
      {lacksPack ? (
        <p>{text.needsPack(game.name())}</p>
      ) : (
        <div class="fields">
          {rulesOnShow(ruleTexts || {}, book, settings, pack !== undefined).map((shown) => (
            <RuleField
              key={shown.name}
              shown={shown}
              settings={settings}
              onChange={(changes) => choose({ ...chosen, ...changes })}
            />
          ))}
        </div>
      )}
      <label class="text-field">
        {text.classList}
        <textarea
          class="input"
          rows={4}
          dir="auto"
          value={names}
          onInput={(event) => setNames(event.currentTarget.value)}
        />
      </label>
      <small class="muted">{text.classListNote}</small>
      {problem}
      {lacksPack ? (
        <Link label={text.choosePack} look="primary large" href="/packs" />
      ) : (
        <Button label={text.create} look="primary large" type="submit" />
      )}
    </Form>
  );
}
