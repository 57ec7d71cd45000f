import type { JSX } from "preact";
import { isEarned } from "../../../core/doedle/match/ranking.ts";
import { matchText } from "../../i18n/match.ts";
import { optionsText } from "../../i18n/options.ts";
import { BoardList } from "../../results/BoardList.tsx";
import { GameActions } from "../../results/GameActions.tsx";
import { Verdict } from "../../results/Verdict.tsx";
import { download } from "../../ui/download.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { isHost, type RoomProps } from "../live-room.ts";
import type { MatchProps } from "../play/clocks.tsx";
import { Reconnecting, RoomPage } from "../RoomPage.tsx";
import { useCommands } from "../use-commands.tsx";
import { resultsCsv } from "./csv.ts";
import { keepMatch } from "./keep-match.ts";
import { Podium } from "./Podium.tsx";
import { Ranking } from "./Ranking.tsx";
import { Tally } from "./Tally.tsx";
import "./results.css";

export function Results(props: RoomProps & MatchProps): JSX.Element {
  const text = matchText();
  const { room, view, match } = props;
  const { ranking, rules } = match;
  const { send, problem } = useCommands(room);
  const standings = room.standings.value;
  const own = ranking.find(({ seat }) => seat === room.seat.value?.seat);
  const hosting = isHost(props);
  const kept = useLoaded(`${rules.showMissed}:${room.online.value}`, async () =>
    own ? keepMatch(room, view.matchNumber) : null,
  );
  const game = kept.state === "ready" ? kept.value : null;

  const earned = own !== undefined && isEarned(own);
  let verdict = own ? text.youPlaced(own.place) : text.finalRanking;
  if (earned && own.place === 1) verdict = text.youWon;
  const saveCsv = (): void =>
    download(
      `doedle-${room.code}-${view.matchNumber}.csv`,
      resultsCsv(ranking, standings),
      "text/csv",
    );
  const showMissed = (): void => void send({ type: "configure", settings: { showMissed: true } });

  return (
    <RoomPage room={room} view={view}>
      <Reconnecting room={room} />
      <div class="room-columns">
        <section class="card stack">
          <Verdict won={earned && own.place <= Math.min(3, ranking.length - 1)}>{verdict}</Verdict>
          <Podium ranking={ranking} standings={standings} />
          {hosting ? (
            <div class="actions">
              <button type="button" class="button primary" onClick={() => send({ type: "start" })}>
                {text.rematch}
              </button>
              <button type="button" class="button" onClick={() => send({ type: "open-lobby" })}>
                {text.changeSettings}
              </button>
            </div>
          ) : (
            <p class="muted">{text.waitForRematch}</p>
          )}
          {problem}
          <div class="results-more">
            {game && <GameActions game={game} />}
            <a
              class="button"
              href={`/r/${room.code}/replay/${view.matchNumber}`}
              target="_blank"
              rel="noopener"
            >
              {text.replay}
            </a>
            <button type="button" class="button" onClick={saveCsv}>
              {text.csv}
            </button>
          </div>
          {hosting && !rules.showMissed && (
            <button type="button" class="link" onClick={showMissed}>
              {optionsText().showMissed}
            </button>
          )}
        </section>
        <div class="stack">
          <Ranking room={room} match={match} />
          {view.matchNumber > 1 && <Tally room={room} view={view} />}
          {game && (
            <BoardList
              boards={game.boards}
              language={rules.language}
              showMissed={rules.showMissed}
            />
          )}
        </div>
      </div>
    </RoomPage>
  );
}
