import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { locale } from "../../../locales/locale.ts";
import { lobbyText, replayText } from "../../../locales/room.ts";
import type { Timeline } from "../../../match/replay/timeline.ts";
import type { RoomGame } from "../../../match/room/room-game.ts";
import { CopyField } from "../../../ui/CopyField.tsx";
import { PageSelect } from "../../../ui/PageSelect.tsx";
import { useSite } from "../../../ui/remote/use-site.ts";
import { CsvButton } from "../results/CsvButton.tsx";
import { Ranking } from "../results/Ranking.tsx";
import { Moments } from "./Moments.tsx";
import { Transport } from "./Transport.tsx";
import { usePlayback } from "./use-playback.ts";

/** As many boards as can be followed at once. It also keeps a hall's replay as light as a duel's. */
const BOARDS_ON_SHOW = 12;

interface ReplayPlayerProps {
  game: RoomGame;
  timeline: Timeline;
  code: string;
  match: number;
}

export function ReplayPlayer({ game, timeline, code, match }: ReplayPlayerProps): JSX.Element {
  const text = replayText();
  const { replay, tracks } = timeline;
  const playback = usePlayback(replay.durationMs);
  const { origin } = useSite();
  const [first, setFirst] = useState(0);
  const shown = useMemo(() => tracks.slice(first, first + BOARDS_ON_SHOW), [first]);
  const steps = useMemo(() => game.moveTimes(replay, shown), [shown]);
  const results = useMemo(
    () => <Ranking {...replay} game={game} players={replay.finishers} />,
    [replay, locale.value],
  );
  const stage = { timeline, shown, time: playback.time };
  // On a phone the boards have scrolled out of view by the time the moments are in it.
  const showMoment = (time: number): void => {
    playback.seek(time);
    scrollTo({ top: 0 });
  };

  return (
    <div class="replay">
      <div class="replay-stage">
        <div class="replay-head">
          <game.ReplayHeading {...stage} />
          <PageSelect
            label={text.boards}
            count={tracks.length}
            size={BOARDS_ON_SHOW}
            value={first}
            onChange={setFirst}
          />
        </div>
        <game.ReplayStage {...stage} />
        <Transport timeline={timeline} playback={playback} steps={steps} />
      </div>
      <div class="stack">
        {results}
        <Moments timeline={timeline} onSeek={showMoment} />
        <section class="card stack">
          <div>
            <h2>{lobbyText().room(code)}</h2>
            <p class="muted">{text.about(match, game.name(), tracks.length)}</p>
          </div>
          <CsvButton code={code} match={match} game={game} />
          <CopyField label={text.link} value={`${origin}/r/${code}/replay/${match}`} />
        </section>
      </div>
    </div>
  );
}
