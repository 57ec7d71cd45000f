import type { JSX } from "preact";
import { isInMatch } from "../../../../core/room/survey.ts";
import { lobbyText, matchText } from "../../../locales/room.ts";
import { optionsText } from "../../../locales/settings.ts";
import { ReportLink } from "../../../match/MatchControls.tsx";
import { Attendance } from "../../../match/room/Attendance.tsx";
import { ShowEveryone } from "../../../match/room/everyone.tsx";
import type { MatchProps } from "../../../match/room/live-room.ts";
import { isOwner, playersHere } from "../../../match/room/live-room.ts";
import { Reconnecting, RoomPage } from "../../../match/room/RoomPage.tsx";
import { useCommands } from "../../../match/room/use-commands.tsx";
import { Button, Link } from "../../../ui/Button.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { Verdict } from "../../../ui/Verdict.tsx";
import { PractiseMisses } from "../../practice/index.ts";
import { GameActions } from "../../share/index.ts";
import { CsvButton } from "./CsvButton.tsx";
import { History } from "./History.tsx";
import { keepMatch } from "./keep-match.ts";
import { liveOutcome, verdictOf } from "./outcome.ts";
import { PlayAgain } from "./PlayAgain.tsx";
import { Podium } from "./Podium.tsx";
import { Ranking } from "./Ranking.tsx";
import { Tally } from "./Tally.tsx";
import "./results.css";

export function Results(props: MatchProps): JSX.Element {
  const text = matchText();
  const { room, view, match } = props;
  const { rules } = match;
  const outcome = liveOutcome(props);
  const { send, problem } = useCommands(room);

  const own = room.seat.value?.lastMatch === view.matchNumber;
  const { value: game } = useLoaded(`${rules.showMissed}:${room.online.value}`, async () =>
    own ? keepMatch(room, view.matchNumber) : null,
  );
  const { missesOf, Recap } = room.game.value;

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
          <PlayAgain {...props} label={text.rematch} note={text.waitForRematch} />
          <div class="results-more">
            {game && <GameActions played={game} />}
            <Link
              label={text.replay}
              href={`/r/${room.code}/replay/${view.matchNumber}`}
              inNewTab
            />
            {isOwner(props) && <ReportLink {...props} />}
            {!view.isLesson && (
              <CsvButton code={room.code} match={view.matchNumber} game={outcome.game} />
            )}
          </div>
          {game && !shared && view.pack && (
            <PractiseMisses
              id={game.id}
              rules={rules}
              pack={{
                name: lobbyText().room(room.code),
                language: rules.language,
                entries: missesOf(game),
              }}
            />
          )}
          {isOwner(props) && !rules.showMissed && (
            <Button
              label={optionsText().showMissed}
              look="link"
              onClick={() => send({ type: "show-missed" })}
            />
          )}
          {problem}
        </section>
        <div class="stack">
          <Ranking {...outcome}>
            <ShowEveryone room={room} count={room.overview.value.ranked} />
          </Ranking>
          {view.isLesson && isOwner(props) && (
            <section class="card">
              <Attendance code={room.code} />
            </section>
          )}
          {view.matchNumber > 1 && !outcome.isPart && <Tally room={room} view={view} />}
          {game && !shared && <Recap kept={game} />}
          {view.matchNumber > 1 && <History {...props} />}
        </div>
      </div>
    </RoomPage>
  );
}
