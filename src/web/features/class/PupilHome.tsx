import type { JSX } from "preact";
import type { CalendarDate } from "../../../core/base/dates.ts";
import { addDays } from "../../../core/base/dates.ts";
import { groupBy } from "../../../core/base/group.ts";
import { OVERDUE_DAYS } from "../../../core/class/limits.ts";
import type { OwnClass, OwnWork } from "../../../core/class/view.ts";
import { peopleHere } from "../../data/person/device.ts";
import { handOver } from "../../data/person/keeping.ts";
import { ownText } from "../../locales/class.ts";
import { formatDate } from "../../locales/dates.ts";
import { isolate } from "../../locales/format.ts";
import { homeText } from "../../locales/home.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { byName } from "../../ui/by-name.ts";
import { Icon } from "../../ui/Icon.tsx";
import { api } from "../../ui/remote/api.ts";
import { usePolled } from "../../ui/remote/requests.tsx";
import { useToday } from "../../ui/use-today.ts";
import "./pupil-home.css";

/** The page of the class has the rest. */
const MOST_DUE = 4;
const POLL_MS = 15_000;

function describeWork({ state, due, isLesson }: OwnWork, today: CalendarDate): string {
  const [text, date] = [ownText(), formatDate(due.date, "full")];
  if (isLesson) return text.lessonOn(date);
  if (state !== "open") return text[state];
  if (due.date === today) return text.dueToday;
  return due.date < today ? text.wasDue(date) : text.due(date);
}

function WorkList({ work }: { work: readonly OwnWork[] }): JSX.Element {
  const today = useToday();
  return (
    <ul class="own-work">
      {work.map((each) => (
        <li key={each.code}>
          <a
            class={each.state === "open" ? "button primary" : "button"}
            href={`/h/${each.code}?join`}
          >
            <Icon name={each.state === "done" ? "check" : "edit"} />
            <span>
              <bdi>{each.title || homeText().homework}</bdi>{" "}
              <small>{describeWork(each, today)}</small>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function LessonLink({ lesson, you }: OwnClass): JSX.Element | null {
  if (!lesson) return null;
  return (
    <Link
      label={ownText().joinLesson}
      look="primary large"
      href={`/r/${lesson}?${new URLSearchParams({ join: you })}`}
    />
  );
}

/** A pupil's page of their class: all that was set, the latest first. */
export function OwnClassPage({ own }: { own: OwnClass }): JSX.Element {
  const text = ownText();
  return (
    <section class="card stack">
      <h2>{text.hello(isolate(own.you))}</h2>
      <LessonLink {...own} />
      {own.work.length > 0 ? <WorkList work={own.work.toReversed()} /> : <p>{text.nothingDue}</p>}
    </section>
  );
}

/** What waits for a pupil in their classes, and the way for the next child to take over. */
export function PupilHome(): JSX.Element | null {
  const text = ownText();
  const today = useToday();
  const { value } = usePolled("", () => api().classes.attended(), POLL_MS);
  const classes = value?.attended ?? [];
  const [first] = classes;
  if (!first) return value?.isShutOut ? <p class="card">{text.shutOut}</p> : null;
  const due = classes
    .flatMap(({ name, work }) =>
      classes.length > 1
        ? work.map((each) => ({ ...each, title: `${each.title || homeText().homework} · ${name}` }))
        : work,
    )
    .filter(({ state, due }) => state === "open" && due.date >= addDays(today, -OVERDUE_DAYS))
    .sort((one, other) => one.due.at - other.due.at);
  const others = byName(
    peopleHere()
      .slice(1)
      .filter(({ name }) => name),
  );
  return (
    <section class="card stack pupil-home" data-testid="pupil-home">
      <h2>{text.hello(isolate(first.you))}</h2>
      {[...groupBy(classes, ({ lesson }) => lesson).values()].map(([each = first]) => (
        <LessonLink key={each.code} {...each} />
      ))}
      {due.length > 0 ? <WorkList work={due.slice(0, MOST_DUE)} /> : <p>{text.nothingDue}</p>}
      <p class="own-links">
        {classes.map(({ code, name }) => (
          <a key={code} href={`/c/${code}`}>
            {text.allWork(isolate(name))}
          </a>
        ))}
      </p>
      <p class="own-links muted">
        {others.length > 0 ? text.notYou(isolate(first.you)) : text.nextScans(isolate(first.you))}
        {others.map(({ profile, name }) => (
          <Button key={profile} label={<bdi>{name}</bdi>} onClick={() => handOver(profile, "/")} />
        ))}
      </p>
    </section>
  );
}
