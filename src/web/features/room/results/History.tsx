import type { JSX } from "preact";
import type { PastMatch } from "../../../../core/room/state.ts";
import { roomGame } from "../../../games/rooms.ts";
import { isolate } from "../../../locales/format.ts";
import { matchText } from "../../../locales/room.ts";
import type { RoomProps } from "../../../match/room/live-room.ts";
import { isOwner } from "../../../match/room/live-room.ts";
import { nameSide } from "../../../match/room/order.ts";
import { Link } from "../../../ui/Button.tsx";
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
              <Link
                label={text.matchNumber(number)}
                look="link"
                href={`/r/${room.code}/replay/${number}`}
                inNewTab
              />
              {past && <small>{describe(past)}</small>}
              {isOwner({ room, view }) && (
                <Link
                  label={text.report}
                  look="link"
                  href={`/r/${room.code}/report/${number}`}
                  inNewTab
                />
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
