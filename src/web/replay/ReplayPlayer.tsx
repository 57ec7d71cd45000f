import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { wordOrBlanks } from "../board/messages.ts";
import { hostText } from "../i18n/host.ts";
import { lobbyText } from "../i18n/lobby.ts";
import { matchText } from "../i18n/match.ts";
import { replayText } from "../i18n/replay.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { Select } from "../ui/fields.tsx";
import { useSite } from "../ui/use-site.ts";
import { Boards } from "./Boards.tsx";
import { Moments } from "./Moments.tsx";
import { Transport } from "./Transport.tsx";
import { guessTimes, sharedWordAt, type Timeline } from "./timeline.ts";
import { usePlayback } from "./use-playback.ts";

/** As many boards as can be followed at once. It also keeps a hall's replay as light as a duel's. */
const BOARDS_ON_SHOW = 12;

interface ReplayPlayerProps {
  timeline: Timeline;
  code: string;
  match: number;
}

export function ReplayPlayer({ timeline, code, match }: ReplayPlayerProps): JSX.Element {
  const text = replayText();
  const { replay, tracks } = timeline;
  const playback = usePlayback(replay.durationMs);
  const { origin } = useSite();
  const [first, setFirst] = useState(0);
  const shown = useMemo(() => tracks.slice(first, first + BOARDS_ON_SHOW), [first]);
  const steps = useMemo(() => guessTimes(shown), [shown]);
  const withheld = useMemo(() => replay.words.some(({ word }) => word === null), []);
  const pages = Array.from({ length: Math.ceil(tracks.length / BOARDS_ON_SHOW) }, (_, page) => {
    const from = page * BOARDS_ON_SHOW;
    const to = Math.min(tracks.length, from + BOARDS_ON_SHOW);
    return [from, text.range(from + 1, to, tracks.length)] as const;
  });
  // On a phone the boards have scrolled out of view by the time the moments are in it.
  const showMoment = (time: number): void => {
    playback.seek(time);
    scrollTo({ top: 0 });
  };

  return (
    <div class="replay">
      <div class="replay-stage">
        <div class="replay-head">
          <WordHeading timeline={timeline} time={playback.time} />
          {pages.length > 1 && (
            <Select label={text.boards} value={first} options={pages} onChange={setFirst} />
          )}
        </div>
        {withheld && (
          <p class="replay-note muted">{replay.viewer === null ? text.noSeat : text.missedSome}</p>
        )}
        <Boards timeline={timeline} shown={shown} time={playback.time} />
        <Transport timeline={timeline} playback={playback} steps={steps} />
      </div>
      <div class="stack">
        <Moments timeline={timeline} onSeek={showMoment} />
        <section class="card stack">
          <div>
            <h2>{lobbyText().room(code)}</h2>
            <p class="muted">
              {text.about(match, hostText().formats[replay.rules.format], tracks.length)}
            </p>
          </div>
          <CopyField label={text.link} value={`${origin}/r/${code}/replay/${match}`} />
        </section>
      </div>
    </div>
  );
}

function WordHeading({ timeline, time }: { timeline: Timeline; time: number }): JSX.Element {
  const text = matchText();
  const number = sharedWordAt(timeline, time);
  const secret = number === null ? undefined : timeline.replay.words[number];
  if (number === null || !secret)
    return <h2>{hostText().formats[timeline.replay.rules.format]}</h2>;
  return (
    <h2 class={secret.suddenDeath ? "replay-decider" : undefined}>
      {secret.suddenDeath ? text.suddenDeath : text.word(number + 1, null)}{" "}
      <span class="replay-word">{wordOrBlanks(secret)}</span>
    </h2>
  );
}
