import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { localDate } from "../../../core/base/dates.ts";
import type { HardWord, Markbook } from "../../../core/class/markbook.ts";
import { LEARNING_GAME } from "../../../core/games/list.ts";
import { languageName } from "../../../core/languages/language.ts";
import { markbookText } from "../../locales/class.ts";
import { formatDate } from "../../locales/dates.ts";
import { pupilText, reportText, teacherText } from "../../locales/homework.ts";
import { locale } from "../../locales/locale.ts";
import { matchText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { byName } from "../../ui/by-name.ts";
import { download } from "../../ui/download.ts";
import { api } from "../../ui/remote/api.ts";
import { usePolled, useRequest } from "../../ui/remote/requests.tsx";
import { Unavailable } from "../../ui/remote/Unavailable.tsx";
import { inAWeek, WordName } from "../homework/index.ts";
import { MarkbookGrid } from "./MarkbookGrid.tsx";
import { markbookCsv, nameAssignment } from "./marks.ts";
import type { ClassProps } from "./orders.ts";

const POLL_MS = 15_000;

interface BookProps {
  code: string;
  book: Markbook;
}

/** The homework that is not due yet. */
function Current({ book: { assignments, rows } }: BookProps): JSX.Element | null {
  const today = localDate(Date.now());
  const lines = [...assignments.entries()].filter(
    ([, { isLesson, date }]) => !isLesson && date >= today,
  );
  if (lines.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{markbookText().current}</h2>
      <ul class="class-lines">
        {lines.map(([at, each]) => {
          const marks = rows.flatMap((row) => row.marks[at] ?? []);
          const done = marks.filter(({ state }) => state === "done").length;
          return (
            <li key={each.code}>
              <a href={`/h/${each.code}/report`} dir="auto">
                {nameAssignment(each)}
              </a>{" "}
              <small class="muted">{`${teacherText().done(done, marks.length)} · ${pupilText().due(formatDate(each.date, "full"))}`}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function FallingBehind({ code, book }: BookProps): JSX.Element {
  const text = markbookText();
  const rows = byName(book.rows.filter(({ worries }) => worries.length > 0));
  return (
    <section class="card stack" data-testid="falling-behind">
      <h2>{text.behind}</h2>
      {rows.length === 0 && <p class="muted">{text.nobodyBehind}</p>}
      <ul class="class-lines">
        {rows.map(({ id, name, worries }) => (
          <li key={id}>
            <a href={`/c/${code}/pupils/${id}`} dir="auto">
              {name}
            </a>{" "}
            <small class="muted">{worries.map((worry) => text.worries[worry]).join(" · ")}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

function HardWords({
  code,
  words,
  closed,
  namesLanguage,
}: {
  code: string;
  words: readonly HardWord[];
  closed: boolean;
  namesLanguage: boolean;
}): JSX.Element {
  const text = markbookText();
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const language = words[0]?.language ?? "en";
  const unset = words.filter(({ isWaiting }) => !isWaiting);
  const setAgain = async (): Promise<void> => {
    // Words of two packs may have had the same id.
    const entries = unset.map(({ entry }, at) => ({ ...entry, id: String(at) }));
    const pack = { language, entries };
    const wanted = {
      title: text.againTitle,
      game: LEARNING_GAME.id,
      settings: {},
      pack,
      classes: [code],
    };
    const made = await run(() => api().homework.create({ ...wanted, due: inAWeek() }));
    if (made) route(`/h/${made.code}/report`);
  };
  return (
    <section class="card stack" data-testid="hard-words">
      <h2>{text.hardWords}</h2>
      {namesLanguage && <p class="muted">{languageName(language, locale.value)}</p>}
      <ul class="class-lines class-words">
        {words.map(({ entry, times, missed, reached, isWaiting }, at) => (
          <li key={at}>
            <WordName word={entry} number={at} />{" "}
            <small class="muted">
              {[
                reportText().missedBy(missed, reached),
                times > 1 && text.hardTimes(times),
                isWaiting && text.isSetAgain,
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </li>
        ))}
      </ul>
      {problem}
      {unset.length === 0 && <p class="muted">{text.areSetAgain}</p>}
      {!closed && unset.length > 0 && (
        <Button label={text.setAgain} look="primary" onClick={setAgain} />
      )}
    </section>
  );
}

export function MarkbookView({ view: { code, name, closed } }: ClassProps): JSX.Element {
  const text = markbookText();
  const { value: book, failure } = usePolled(code, () => api().classes.markbook(code, {}), POLL_MS);
  if (!book) return <Unavailable title={text.title} failure={failure} />;
  const isEmpty = book.assignments.length === 0;
  return (
    <>
      {!isEmpty && (
        <div class="class-columns not-printed">
          <div class="stack">
            <Current code={code} book={book} />
            <FallingBehind code={code} book={book} />
          </div>
          <div class="stack">
            {book.hardWords.map((words) => (
              <HardWords
                key={words[0]?.language}
                code={code}
                words={words}
                closed={closed}
                namesLanguage={book.hardWords.length > 1}
              />
            ))}
          </div>
        </div>
      )}
      <section class="card stack">
        <h2>{text.title}</h2>
        <p class="muted">{isEmpty ? text.empty : text.key}</p>
        {isEmpty ? (
          <ol class="class-names">
            {byName(book.rows).map((row) => (
              <li key={row.id}>
                <bdi>{row.name}</bdi>
              </li>
            ))}
          </ol>
        ) : (
          <>
            <MarkbookGrid code={code} book={book} />
            <div class="actions">
              <Button
                label={matchText().csv}
                onClick={() => download(`doedle-${name}.csv`, markbookCsv(book), "text/csv")}
              />
            </div>
          </>
        )}
      </section>
    </>
  );
}
