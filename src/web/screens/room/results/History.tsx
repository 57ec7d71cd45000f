import type { JSX } from "preact";
import type { PastMatch } from "../../../../core/room/state.ts";
import { roomGame } from "../../../games/list.ts";
import type { RoomProps } from "../../../kit/room/live-room.ts";
import { isOwner } from "../../../kit/room/live-room.ts";
import { nameSide } from "../../../kit/room/order.ts";
import { isolate } from "../../../locales/format.ts";
import { matchText } from "../../../locales/room.ts";
/** Every match of the evening. Each leads to its ranking, its replay and its CSV. */
export function History({ room, view }: RoomProps): JSX.Element {
  const text = matchText();
  const numbers = Array.from({ length: view.matchNumber }, (_, index) => view.matchNumber - index);
  const describe = ({ game, teams, winners, moreWinners }: PastMatch): string => {
    const names = winners.map((side) =>
      isolate(nameSide(room.standings.value, { teams }, side).name),
    );
    if (moreWinners) names.push(text.andMore(moreWinners));
    return `${roomGame(game).name()} · ${names.join(", ") || text.nobodyWon}`;
  };
  return (
    <section class="card stack">
      <h2>{text.history}</h2>
      <ol class="history">
        {numbers.map((number) => {
          const past = view.pastMatches.find((match) => match.number === number);
          return (
            <li key={number} class="field">
              <a
                class="link"
                href={`/r/${room.code}/replay/${number}`}
                target="_blank"
                rel="noopener"
              >
                {text.matchNumber(number)}
              </a>
              {past && <small>{describe(past)}</small>}
              {isOwner({ room, view }) && (
                <a
                  class="link"
                  href={`/r/${room.code}/report/${number}`}
                  target="_blank"
                  rel="noopener"
                >
                  {text.report}
                </a>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
