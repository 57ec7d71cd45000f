import type { JSX } from "preact";
import type { MatchView } from "../../core/match/view.ts";
import { formatClock } from "../locales/format.ts";
import { partyText } from "../locales/night.ts";
import { matchText } from "../locales/room.ts";
import { Countdown } from "../ui/Countdown.tsx";
import { cue } from "../ui/cues.ts";
import { useChange } from "../ui/use-change.ts";
import { useSeconds } from "../ui/use-seconds.ts";
import type { MatchProps } from "./room/live-room.ts";
import "./round-facts.css";

/** The seconds of the count-in that are left; 0 once guesses are taken. */
export function useCountIn({ room, match }: MatchProps): number {
  return useSeconds(() => room.timeLeft(match.opensInMs));
}

/** The same, with its sounds. */
export function useTickingCountIn(props: MatchProps): number {
  const countIn = useCountIn(props);
  useChange(countIn, () => cue(countIn === 0 ? "mark" : "tick"));
  return countIn;
}

/** A clock that has not started yet shows its full time through the count-in. */
function afterCountIn({ room, match }: MatchProps, ms: number): number {
  return room.timeLeft(ms) - room.timeLeft(match.opensInMs);
}

/** The match's countdown, or else the word's. */
export function MatchClock(props: MatchProps): JSX.Element | null {
  const { endsInMs, closesInMs, wordNumber, stage } = props.match;
  const ms = endsInMs ?? closesInMs;
  if (ms === null || stage === "over") return null;
  const running = endsInMs !== null && Boolean(wordNumber);
  return <Countdown read={() => (running ? props.room.timeLeft(ms) : afterCountIn(props, ms))} />;
}

/** Which word this is, how many have it, and its own time if the match has a countdown too. */
export function RoundFacts(props: MatchProps & { number: number | null }): JSX.Element {
  const text = matchText();
  const { match, room } = props;
  const number = props.number ?? match.heldAfter;
  const seconds = useSeconds(() => afterCountIn(props, match.closesInMs ?? 0));
  const { solvers } = room.overview.value;
  const facts = [
    // "0 of 1 have it" would be all that it ever says.
    match.quota !== null && match.quota > 1 && text.solvedOf(solvers, match.quota),
    match.closesInMs !== null && match.endsInMs !== null && formatClock(seconds * 1000),
  ].filter(Boolean);
  let title =
    number === null
      ? text.standings
      : room.game.value.wording(match.rules).word(number + 1, match.rules.words);
  if (match.suddenDeathWords > 0) title = suddenDeathTitle(match);
  return (
    <div class="round-facts">
      <h2>{title}</h2>
      {match.lastCall && <p class="last-call display">{partyText().hurry}</p>}
      {facts.length > 0 && <p>{facts.join(" · ")}</p>}
    </div>
  );
}

export function suddenDeathTitle({ suddenDeathWords }: MatchView): string {
  return matchText().suddenDeath + (suddenDeathWords > 1 ? ` ${suddenDeathWords}` : "");
}
