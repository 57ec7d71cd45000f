import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isRefusal } from "../../../core/base/refusal.ts";
import { type Settings, settingsFrom } from "../../../core/game/rules.ts";
import { LEARNING_GAME } from "../../../core/games/list.ts";
import type { Pack } from "../../../core/words/pack.ts";
import { settings as own } from "../../data/settings.ts";
import { WEB_GAMES, webGame } from "../../games/list.ts";
import { teacherText } from "../../locales/homework.ts";
import { lobbyText } from "../../locales/room.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Choice, Form, TextField } from "../../ui/fields.tsx";
import { api } from "../../ui/remote/api.ts";
import { ClassChoice } from "../../ui/remote/ClassChoice.tsx";
import type { OpenClasses } from "../../ui/remote/open-classes.ts";
import { useRequest } from "../../ui/remote/requests.tsx";
import { DueField, readDue } from "./DueField.tsx";
import { inAWeek } from "./due.ts";
import { HomeworkRules } from "./HomeworkRules.tsx";
import { SetWords } from "./SetWords.tsx";

/** What the form starts with. Without a pack, it sets built-in words. */
export interface Template {
  readonly pack?: Pack;
  readonly game?: string;
  readonly settings?: Partial<Settings>;
}

export function AssignForm({
  pack,
  taught,
  ...from
}: Template & { taught: OpenClasses }): JSX.Element {
  const text = teacherText();
  const { route, query } = useLocation();
  const [title, setTitle] = useState(pack?.name ?? text.title);
  const usual = webGame(pack && LEARNING_GAME.id);
  const [game, setGame] = useState(webGame(from.game ?? usual.form.id));
  const [chosen, choose] = useState<Partial<Settings>>({
    language: own.peek().gameLanguage,
    ...from.settings,
  });
  const [classes, setClasses] = useState(query.for ? [query.for] : []);
  const [date, setDate] = useState(inAWeek().date);
  const { run, problem } = useRequest();
  const book = game.form.homework.rules;
  const settings = settingsFrom(book, chosen) as Settings;
  const entries = useMemo(
    () => pack?.entries.filter((entry) => game.form.suits(entry, pack.language)),
    [pack, game],
  );
  const lacksPack = !pack && game.form.needsPack;

  const games = [...new Set([usual, ...WEB_GAMES])];

  const create = async (): Promise<void> => {
    const words = pack && entries ? { language: pack.language, entries } : null;
    const due = readDue(date);
    const wanted = {
      title: title.trim() || text.title,
      game: game.form.id,
      settings,
      pack: words,
      classes,
    };
    const made = await run(async () =>
      isRefusal(due) ? due : api().homework.create({ ...wanted, due }),
    );
    if (made)
      route(classes.length > 1 ? `/c?set=${classes.length}` : `/h/${made.code}/report`, true);
  };
  return (
    <Form class="card" onSubmit={create}>
      <TextField label={text.name} value={title} maxLength={80} onChange={setTitle} />
      <ClassChoice
        open={taught}
        value={classes}
        onChange={setClasses}
        notes={[text.forAnyone, text.forClasses]}
      />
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
          <HomeworkRules
            game={game}
            settings={settings}
            which={pack ? "pack" : "built-in"}
            onChange={(changes) => choose({ ...chosen, ...changes })}
          />
        </div>
      )}
      {problem}
      {lacksPack ? (
        <Link label={text.choosePack} look="primary large" href="/packs" />
      ) : (
        <Button label={text.create} look="primary large" type="submit" />
      )}
    </Form>
  );
}
