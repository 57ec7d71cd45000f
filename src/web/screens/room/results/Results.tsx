import type { JSX } from "preact";
import { isInMatch } from "../../../../core/room/survey.ts";
import { CsvButton } from "../../../kit/match/CsvButton.tsx";
import { ReportLink } from "../../../kit/match/MatchControls.tsx";
import { liveOutcome, verdictOf } from "../../../kit/match/outcome.ts";
import { Podium } from "../../../kit/match/Podium.tsx";
import { Ranking } from "../../../kit/match/Ranking.tsx";
import { PractiseMisses } from "../../../kit/practice/PractiseMisses.tsx";
import { missesOf } from "../../../kit/records/outcome.ts";
import { Verdict } from "../../../kit/results/Verdict.tsx";
import { ShowEveryone } from "../../../kit/room/everyone.tsx";
import type { MatchProps } from "../../../kit/room/live-room.ts";
import { absenceNote, isHost, isOwner, playersHere } from "../../../kit/room/live-room.ts";
import { Reconnecting, RoomPage } from "../../../kit/room/RoomPage.tsx";
import { useCommands } from "../../../kit/room/use-commands.tsx";
import { lobbyText, matchText } from "../../../locales/room.ts";
import { optionsText } from "../../../locales/settings.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { History } from "./History.tsx";
import { keepMatch } from "./keep-match.ts";
import { Tally } from "./Tally.tsx";
import "./results.css";

export function Results(props: MatchProps): JSX.Element {
  const text = matchText();
  const { room, view, match } = props;
  const { rules } = match;
  const outcome = liveOutcome(props);
  const { send, problem } = useCommands(room);

  const own = room.seat.value?.lastMatch === view.matchNumber;
  const hosting = isHost(props);
  const kept = useLoaded(`${rules.showMissed}:${room.online.value}`, async () =>
    own ? keepMatch(room, view.matchNumber) : null,
  );
  const { Actions, Recap } = room.game.value;
  const game = kept.state === "ready" ? kept.value : null;

  const ownPlace = room.overview.value.placed.find(
    ({ standing }) => standing.seat === outcome.viewer,
  )?.place;
  const shared = playersHere(room).filter(isInMatch).length > 1;
  const verdict = verdictOf(shared ? { ...outcome, viewer: null } : outcome);

  return (
    <RoomPage room={room} view={view}>
      <Reconnecting room={room} />
      <div class="room-columns">
        <section class="card stack">
          <Verdict won={verdict.won}>{verdict.text}</Verdict>
          <Podium {...outcome} />
          {outcome.isPart && rules.teams && ownPlace ? <p>{text.youPlaced(ownPlace)}</p> : null}
          {hosting ? (
            <div class="actions">
              <button type="button" class="button primary" onClick={() => send({ type: "start" })}>
                {text.rematch}
              </button>
              {isOwner(props) && (
                <button type="button" class="button" onClick={() => send({ type: "open-lobby" })}>
                  {text.changeSettings}
                </button>
              )}
            </div>
          ) : (
            <p class="muted">{absenceNote(view) ?? text.waitForRematch}</p>
          )}
          {problem}
          <div class="results-more">
            {game && <Actions game={game} />}
            <a
              class="button"
              href={`/r/${room.code}/replay/${view.matchNumber}`}
              target="_blank"
              rel="noopener"
            >
              {text.replay}
            </a>
            {isOwner(props) && <ReportLink {...props} />}
            <CsvButton code={room.code} match={view.matchNumber} game={outcome.game} />
          </div>
          {game && !shared && view.pack && (
            <PractiseMisses
              id={game.id}
              pack={{
                name: lobbyText().room(room.code),
                language: rules.language,
                entries: missesOf(game),
              }}
            />
          )}
          {isOwner(props) && !rules.showMissed && (
            <button type="button" class="link" onClick={() => send({ type: "show-missed" })}>
              {optionsText().showMissed}
            </button>
          )}
        </section>
        <div class="stack">
          <Ranking {...outcome}>
            <ShowEveryone room={room} count={room.overview.value.ranked} />
          </Ranking>
          {view.matchNumber > 1 && !outcome.isPart && <Tally room={room} view={view} />}
          {game && !shared && <Recap game={game} />}
          {view.matchNumber > 1 && <History {...props} />}
        </div>
      </div>
    </RoomPage>
  );
}
