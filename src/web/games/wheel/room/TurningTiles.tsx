import type { JSX } from "preact";
import type { PhraseWords } from "../../../../core/games/wheel/view.ts";
import { formatNumber } from "../../../locales/format.ts";
import { matchText } from "../../../locales/room.ts";
import { Name } from "../../../match/room/Name.tsx";
import { Chances } from "./Chances.tsx";
import type { WheelProps } from "./story.ts";
import "./turning-tiles.css";

const ACROSS = 4;

function countLetters(words: PhraseWords): number[] {
  return words.map((word) => word.filter(({ kind }) => kind === "letter").length);
}

/** Everyone's phrase in All at once. Tiles turn from the left, since their true places would be a clue. */
export function TurningTiles({
  room,
  match,
  words,
}: WheelProps & { words: PhraseWords }): JSX.Element {
  const players = room.overview.value.placed.map(({ standing }) => standing);
  const lengths = countLetters(words);
  const starts = lengths.map((_, at) => lengths.slice(0, at).reduce((all, each) => all + each, 0));
  const lines = Math.ceil(players.length / ACROSS);
  const style = {
    "--across": Math.ceil(players.length / lines),
    "--tiles": words.flat().length + words.length,
  };
  return (
    <ol
      class="turning-tiles"
      aria-label={matchText().standings}
      data-testid="standings"
      style={style}
    >
      {players
        .toSorted((a, b) => a.team - b.team || a.seat - b.seat)
        .map((standing) => {
          const { seat, board, trail, presence, points } = standing;
          const turned = board === "solved" ? Infinity : Number(trail);
          return (
            <li key={seat} data-board={board} data-presence={presence}>
              <p class="display">
                <Name of={standing} />
                <Chances of={standing} match={match} />
                <b key={points}>{formatNumber(points)}</b>
              </p>
              <div aria-hidden="true">
                {lengths.map((length, word) => (
                  <span key={word}>
                    {Array.from({ length }, (_, at) => (
                      <i
                        key={at}
                        class={(starts[word] ?? 0) + at < turned ? "turned" : undefined}
                      />
                    ))}
                  </span>
                ))}
              </div>
            </li>
          );
        })}
    </ol>
  );
}
