import type { JSX } from "preact";
import type { Award, Line } from "../../../../core/room/night/state.ts";
import { isolate } from "../../../locales/format.ts";
import { locale } from "../../../locales/locale.ts";
import { awardsText, nightText } from "../../../locales/night.ts";
import { playersHere, standingAt } from "../../../match/room/live-room.ts";
import { Name } from "../../../match/room/Name.tsx";
import { ReactionBar } from "../../../match/room/Reactions.tsx";
import { Reconnecting, RoomPage } from "../../../match/room/RoomPage.tsx";
import { Confetti } from "../../../ui/Confetti.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useAfter } from "../../../ui/timers.ts";
import { Verdict } from "../../../ui/Verdict.tsx";
import { useMusic } from "../big-screen/music.ts";
import { useTurningPage } from "../big-screen/use-turning-page.ts";
import { History } from "../results/History.tsx";
import { PlayAgain } from "../results/PlayAgain.tsx";
import { Evening, type NightProps, nameLine, ownLine } from "./Evening.tsx";

/** The drum roll, as in the music. */
export const CROWNED_MS = 4000;
const ON_A_WALL = { lines: 8, awards: 6, pageMs: 10_000 };

function championsOf({ night }: NightProps): Line[] {
  return night.table.filter(({ place, points }) => place === 1 && points > 0);
}

function titleOf(props: NightProps): string {
  const text = nightText();
  const names = championsOf(props).map((line) => isolate(nameLine(props, line).name));
  if (!names[0]) return text.noChampion;
  return names[1]
    ? text.champions(new Intl.ListFormat(locale.value).format(names))
    : text.champion(names[0]);
}

function Awards({ room, awards }: NightProps & { awards: readonly Award[] }): JSX.Element {
  const texts: Record<string, (value: number) => string[]> = awardsText();
  return (
    <ul class="awards" aria-label={nightText().awards}>
      {awards.map(({ seat, id, value }, index) => {
        const [title, deed] = texts[id]?.(value) ?? [];
        return (
          <li
            key={seat}
            aria-current={seat === room.seat.value?.seat || undefined}
            data-testid="award"
            style={{ "--index": index }}
          >
            <h3>{title}</h3>
            <Name of={standingAt(room, seat) ?? { name: "", bot: null }} />
            <small>{deed}</small>
          </li>
        );
      })}
    </ul>
  );
}

/** The end of a night on a player's own device. */
export function Finale({ isCrowned, ...props }: NightProps & { isCrowned: boolean }): JSX.Element {
  const text = nightText();
  const { room, view, night } = props;
  const [champions, own] = [championsOf(props), ownLine(props)];
  const isAlone = playersHere(room).length === 1 && !view.teams[0];
  const hasWon = isAlone && champions.length === 1 && champions[0] === own;
  const isOwn = ({ seat }: Award): number => Number(seat === room.seat.value?.seat);
  // A phone must not give away what the big screen is about to say.
  if (!isCrowned) {
    return (
      <RoomPage room={room} view={view}>
        <h2 class="drum-roll">{text.drumRoll}</h2>
      </RoomPage>
    );
  }
  return (
    <RoomPage room={room} view={view}>
      <Reconnecting room={room} />
      <div class="room-columns">
        <section class="card stack">
          <Verdict won={champions.length > 0}>
            {hasWon ? text.youAreChampion : titleOf(props)}
          </Verdict>
          <Evening {...props} />
          <PlayAgain {...props} label={text.again} note={text.waitForAgain} />
          <ReactionBar room={room} view={view} />
        </section>
        <div class="stack">
          {night.awards.length > 0 && (
            <section class="stack">
              <h2>{text.awards}</h2>
              <Awards {...props} awards={night.awards.toSorted((a, b) => isOwn(b) - isOwn(a))} />
            </section>
          )}
          {view.pastMatches.length > 0 && <History room={room} view={view} />}
        </div>
      </div>
    </RoomPage>
  );
}

/** A drum roll, the champion, and then the awards, which turn their pages by themselves. */
export function ScreenFinale(props: NightProps): JSX.Element {
  const { awards } = props.night;
  const isCrowned = useAfter(CROWNED_MS);
  const from = useTurningPage(awards.length, ON_A_WALL.awards, isCrowned ? ON_A_WALL.pageMs : null);
  useMusic("finale");
  if (!isCrowned) return <h2 class="drum-roll">{nightText().drumRoll}</h2>;
  return (
    <div class="screen-finale">
      <h2 data-testid="outcome">
        {championsOf(props).length > 0 && <Icon name="crown" />}
        {titleOf(props)}
      </h2>
      <Evening {...props} most={ON_A_WALL.lines} />
      <Awards {...props} awards={awards.slice(from, from + ON_A_WALL.awards)} />
      {championsOf(props).length > 0 && <Confetti />}
    </div>
  );
}
