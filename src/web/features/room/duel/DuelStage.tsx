import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type DuelOutcome, type DuelView, scoreOf } from "../../../../core/room/duel/state.ts";
import type { Standing } from "../../../../core/room/view.ts";
import { isolate } from "../../../locales/format.ts";
import { duelText } from "../../../locales/ladder.ts";
import { matchText } from "../../../locales/room.ts";
import { explainPlacing } from "../../../match/reasons.ts";
import type { RoomProps } from "../../../match/room/live-room.ts";
import { Name, nameInWords } from "../../../match/room/Name.tsx";
import { Reconnecting, RoomPage } from "../../../match/room/RoomPage.tsx";
import { announce } from "../../../ui/announce.tsx";
import { Link } from "../../../ui/Button.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { type Headline, Verdict } from "../../../ui/Verdict.tsx";
import { Rating, Searching } from "../../ladder/index.ts";
import { GameActions } from "../../share/index.ts";
import { keepMatch } from "../results/keep-match.ts";
import { BackToArena, PlayOn } from "./PlayOn.tsx";
import "../results/results.css";
import "./duel.css";

export interface DuelProps extends RoomProps {
  duel: DuelView;
  /** It was over when the page opened. */
  isOld: boolean;
  own: Standing;
  rival: Standing;
}

/** A rated match before it starts, and once it is over. */
export function DuelStage({
  room,
  view,
  duel,
  isOld,
}: Omit<DuelProps, "own" | "rival">): JSX.Element | null {
  const seat = room.seat.value?.seat ?? 0;
  const [own, rival] = [seat, 1 - seat].map((each) => room.standings.value[each]);
  if (!own || !rival) return null;
  const props = { room, view, duel, isOld, own, rival };
  return (
    <RoomPage room={room} view={view} class="narrow">
      <Reconnecting room={room} />
      {duel.outcome ? (
        <Result {...props} outcome={duel.outcome} />
      ) : (
        <section class="card stack duel-card">
          <Searching title={view.match ? duelText().counting : duelText().meeting} />
          <Sides {...props} />
          {!view.match && <p class="muted">{duelText().meetingNote}</p>}
        </section>
      )}
    </RoomPage>
  );
}

function Sides({ view: { match }, duel, own, rival }: DuelProps): JSX.Element {
  const side = (standing: Standing): JSX.Element => {
    const [stood, change] = [duel.sides[standing.seat], duel.changes?.[standing.seat]];
    const { rating = 0, provisional = false } = change
      ? { ...change, rating: change.after }
      : { ...stood };
    const gain = change && change.after - change.before;
    const placing = match?.ranking.find((each) => each.side === standing.seat);
    const isOwn = standing === own;
    return (
      <li key={standing.seat} aria-current={isOwn || undefined}>
        <Name of={standing} />
        {match && <b class="display">{standing.points}</b>}
        <p class="display">
          <span data-testid={isOwn && duel.changes ? "rating" : undefined} data-value={rating}>
            <Rating rating={rating} provisional={provisional} />
          </span>{" "}
          {typeof gain === "number" && (
            <span class={gain < 0 ? "rating-change down" : "rating-change"}>
              {gain < 0 ? `−${-gain}` : `+${gain}`}
            </span>
          )}
        </p>
        {match && placing?.reason.by === "solved" && (
          <small>{explainPlacing(placing, match.ranking)}</small>
        )}
      </li>
    );
  };
  return (
    <ul class="duel-sides" data-testid="ranking">
      {[own, rival].map(side)}
    </ul>
  );
}

function headlineOf(outcome: DuelOutcome, { own, rival }: DuelProps): Headline {
  const text = duelText();
  const score = scoreOf(outcome, own.seat);
  if (score === null) return { won: false, text: text.void };
  if (score === 1) return { won: true, text: matchText().youWon };
  return { won: false, text: score > 0 ? text.draw : text.lost(isolate(nameInWords(rival))) };
}

function notesOn(outcome: DuelOutcome, { duel, own, rival }: DuelProps): (string | false)[] {
  const text = duelText();
  if (!("winner" in outcome)) return [text.voids[outcome.by]];
  const leaving = outcome.winner === own.seat ? text.rivalLeft(isolate(rival.name)) : text.youLeft;
  return [
    outcome.by === "leaving" && leaving,
    duel.counts ? !duel.changes && text.counting : text.metEnough,
  ];
}

function Result({ outcome, ...props }: DuelProps & { outcome: DuelOutcome }): JSX.Element {
  const { room, view, duel, own } = props;
  const headline = headlineOf(outcome, props);
  const change = duel.changes?.[own.seat];
  useEffect(
    () => void (change && announce(duelText().change(change.before, change.after))),
    [!change],
  );
  const wasPlayed = "winner" in outcome;
  const { value: game } = useLoaded(String(room.online.value), async () =>
    wasPlayed ? keepMatch(room, view.matchNumber) : null,
  );
  const { Recap } = room.game.value;
  const wasAway = wasPlayed
    ? outcome.by === "leaving" && outcome.winner !== own.seat
    : outcome.absent.includes(own.seat);
  return (
    <div class="stack">
      <section class="card stack duel-card">
        <Verdict won={headline.won}>{headline.text}</Verdict>
        <Sides {...props} />
        <p class="muted">{notesOn(outcome, props).filter(Boolean).join(" ")}</p>
        {duel.arena ? (
          <BackToArena code={duel.arena} goesOn={!wasAway && !props.isOld} />
        ) : (
          <PlayOn {...props} />
        )}
        {game && (
          <div class="results-more">
            <GameActions played={game} />
            <Link
              label={matchText().replay}
              href={`/r/${room.code}/replay/${view.matchNumber}`}
              inNewTab
            />
          </div>
        )}
      </section>
      {game && <Recap kept={game} />}
    </div>
  );
}
