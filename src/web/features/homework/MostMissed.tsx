import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { settingsFrom } from "../../../core/game/rules.ts";
import { codeOf } from "../../../core/languages/language.ts";
import type { Report, ReportWord } from "../../../core/report/report.ts";
import type { NewHomework } from "../../../protocol/schemas.ts";
import { randomId } from "../../data/id.ts";
import { settings } from "../../data/settings.ts";
import { webGame } from "../../games/list.ts";
import { reportText } from "../../locales/homework.ts";
import { lobbyText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { api } from "../../ui/remote/api.ts";
import { useRequest } from "../../ui/remote/requests.tsx";
import { openRoom } from "../room/index.ts";
import { inAWeek } from "./due.ts";

export interface MostMissedProps {
  report: Report;
  words: readonly ReportWord[];
  name: string;
  /** What new homework takes over from the one that is reported. */
  again?: Pick<NewHomework, "settings" | "classes">;
}

export function MostMissed({ report, words, name: from, again }: MostMissedProps): JSX.Element {
  const text = reportText();
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const name = text.mostMissedOf(from).slice(0, 80);
  const pack = {
    language: codeOf(report.language),
    entries: words.map(({ reached, missed, found, wrong, hidden, ...entry }) => entry),
  };
  const inRoom = async (): Promise<void> => {
    const host = settings.peek().name || lobbyText().host;
    const room = await run(() =>
      openRoom(host, report.game, { ...pack, name, id: randomId(), updatedAt: 0 }, again?.classes),
    );
    if (room) route(`/r/${room.code}?class`);
  };
  const asHomework = async (): Promise<void> => {
    const made = await run(() =>
      api().homework.create({
        settings: settingsFrom(webGame(report.game).form.homework.rules, again?.settings),
        classes: again?.classes,
        title: name,
        game: report.game,
        pack,
        due: inAWeek(),
      }),
    );
    if (made) route(`/h/${made.code}/report`);
  };
  return (
    <>
      <div class="actions">
        {webGame(report.game).matches && (
          <Button label={text.playMissed} look="primary" onClick={inRoom} />
        )}
        <Button label={text.assignMissed} onClick={asHomework} />
      </div>
      {problem}
    </>
  );
}
