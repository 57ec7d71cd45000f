import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DAY_MS } from "../../../core/base/dates.ts";
import { arrivals } from "../../data/changes.ts";
import { leagues } from "../../data/leagues.ts";
import { local } from "../../data/local.ts";
import { begunHomework } from "../../data/pupils.ts";
import { lastRoom } from "../../data/seats.ts";
import { settings } from "../../data/settings.ts";
import { formatMoment } from "../../locales/dates.ts";
import { dailyText, homeText } from "../../locales/home.ts";
import { arenaText } from "../../locales/ladder.ts";
import { namePuzzle } from "../../run/puzzle-name.ts";
import { byName } from "../../ui/by-name.ts";
import { PlaceIcon, type PlaceIconName } from "../../ui/PlaceIcon.tsx";
import { loadOpenClasses } from "../../ui/remote/open-classes.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useToday } from "../../ui/use-today.ts";
import { nextDaily } from "../daily/index.ts";
import { practiceDue } from "../practice/index.ts";

interface Errand {
  href: string;
  icon: PlaceIconName;
  title: string;
  note?: string;
}

/** Of classes and leagues together. Their own pages have the rest. */
const MOST_GROUPS = 3;
/** An arena is shown from a day before its start until half an hour after it. */
const ARENA_SHOWN_MS = { before: DAY_MS, after: 30 * 60_000 };

/** What others wait for: a room that this person has not left, an arena, homework. */
function appointments(): Errand[] {
  const [text, room, now] = [homeText(), lastRoom(), Date.now()];
  const { before, after } = ARENA_SHOWN_MS;
  const errands: Errand[] = [];
  if (room) errands.push({ href: `/r/${room}`, icon: "crown", title: text.backToRoom(room) });
  for (const [code, { title, startsAt }] of local("arena").entries()) {
    const when = now < startsAt ? formatMoment(startsAt) : dailyText().states.started;
    const note = `${arenaText().title} · ${when}`;
    if (now > startsAt - before && now < startsAt + after)
      errands.push({ href: `/a/${code}`, icon: "clock", title, note });
  }
  const homework = begunHomework().find(({ isOpen }) => isOpen);
  if (homework) {
    const { code, title } = homework;
    errands.push({ href: `/h/${code}`, icon: "edit", title, note: text.homework });
  }
  return errands;
}

function useGroups(): Errand[] {
  const { value: taught = [] } = useLoaded("", loadOpenClasses);
  const groups = [
    ...byName(taught).map(
      ({ code, name }): Errand => ({ href: `/c/${code}`, icon: "people", title: name }),
    ),
    ...leagues.value.map(
      ({ code, title }): Errand => ({ href: `/l/${code}`, icon: "trophy", title }),
    ),
  ];
  return groups.slice(0, MOST_GROUPS);
}

/** What is waiting for this person, the most pressing first. */
export function Waiting(): JSX.Element {
  const [text, today, { gameLanguage }] = [homeText(), useToday(), settings.value];
  const errands = [...useMemo(appointments, [arrivals.value, text])];
  const learning = useLoaded(`${today}:${gameLanguage}:${arrivals.value}`, () =>
    Promise.all([practiceDue(today), nextDaily(gameLanguage, today)]),
  );
  const [practice, daily] = learning.value ?? [];
  if (practice) {
    const { href, count } = practice;
    errands.push({ href, icon: "pack", title: text.toPractise(count) });
  }
  const isPressing = errands.length > 0;
  if (daily) {
    const note = daily.isBegun ? dailyText().states.started : text.newToday;
    errands.push({ href: daily.href, icon: "calendar", title: namePuzzle(daily.puzzle), note });
  }
  errands.push(...useGroups());
  return (
    <nav class="errands" aria-label={text.waiting}>
      {errands.map(({ href, icon, title, note }, index) => (
        <a key={href} class={isPressing && index === 0 ? "button primary" : "button"} href={href}>
          <PlaceIcon name={icon} />
          <span>
            <bdi>{title}</bdi> {note && <small>{note}</small>}
          </span>
        </a>
      ))}
    </nav>
  );
}
