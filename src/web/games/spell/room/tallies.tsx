import type { JSX } from "preact";
import type { Outcome as WordOutcome } from "../../../../core/games/spell/match/state.ts";
import { reportText } from "../../../locales/homework.ts";
import { spellRoomText } from "../../../locales/spell.ts";
import type { RoomProps } from "../../../match/room/live-room.ts";

const MOST_WRONG = 3;

export function AnswerCount({ room }: Pick<RoomProps, "room">): JSX.Element {
  const players = room.overview.value.placed.filter(
    ({ standing }) => standing.board !== "none" && standing.presence === "online",
  );
  const answers = players.filter(({ standing }) => standing.progress > 0).length;
  return (
    <p key={answers} class="spell-tally display">
      {spellRoomText().answers(answers, players.length)}
    </p>
  );
}

/** How many had a word, and its commonest wrong spellings. */
export function Outcome({ right, of, wrong: all }: WordOutcome): JSX.Element {
  const text = spellRoomText();
  const wrong = all.slice(0, MOST_WRONG);
  return (
    <div class="spell-outcome">
      <p class="spell-tally display">{text.hadIt(right, of)}</p>
      {wrong.length > 0 && (
        <ul aria-label={text.wrong} data-testid="wrong-answers">
          {wrong.map(({ text: typed, slip, count }) => (
            <li key={typed}>
              <span aria-hidden="true">✗ </span>
              <bdi>{typed}</bdi>{" "}
              <small>{`${count}×${slip ? ` ${reportText().slips[slip]}` : ""}`}</small>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
