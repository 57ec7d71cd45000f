import type { JSX } from "preact";
import type { Mark, Row } from "../../../../core/game/marks.ts";
import type { DoedleRules } from "../../../../core/games/doedle/match/rules.ts";
import type { WordView } from "../../../../core/games/doedle/match/view.ts";
import { MAX_BOARDS_SHOWN } from "../../../../core/match/form.ts";
import type { Side } from "../../../../core/match/match.ts";
import type { Placed } from "../../../../core/room/survey.ts";
import type { Standing } from "../../../../core/room/view.ts";
import { isolate } from "../../../locales/format.ts";
import { partyText } from "../../../locales/night.ts";
import { matchText } from "../../../locales/room.ts";
import { type MatchProps, standingAt } from "../../../match/room/live-room.ts";
import { Name } from "../../../match/room/Name.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Tiles } from "../../../ui/Tiles.tsx";
import "./live-boards.css";

export type DoedleProps = MatchProps<DoedleRules, WordView>;

const MARKS: Record<string, Mark> = { c: "correct", p: "present", a: "absent" };
const FEWEST_ROWS = 5;
const ACROSS = { wide: 6, narrow: 3 };

/** The players whose boards are on show: in the reveal, or in colour. In sudden death they are the finalists. */
export function playersOnShow({ room, match }: DoedleProps): readonly Placed[] {
  const { placed, isWhole } = room.overview.value;
  const { reveal } = match.play;
  if (reveal?.boards[0])
    return placed.filter(({ standing }) =>
      reveal.boards.some(({ seat }) => seat === standing.seat),
    );
  // Sudden death's last word stays on show for a moment, and only some have played it.
  const onWord = placed.filter(
    ({ standing }) => !match.suddenDeathWords || standing.board !== "none",
  );
  return match.rules.colours && isWhole && onWord.length <= MAX_BOARDS_SHOWN ? onWord : [];
}

export function nameTie({ ranking }: DoedleProps["match"], side: Side | undefined): string {
  return matchText().tieFor(ranking.find((placing) => placing.side === side)?.place ?? 1);
}

function rowsOfTrail({ trail }: Standing): Row[] {
  const rows = trail.split(" ").filter(Boolean);
  return rows.map((row) => ({ guess: "", marks: [...row].map((sign) => MARKS[sign] ?? "absent") }));
}

/** Each player's marks as they come, and in the reveal their letters too. */
export function LiveBoards({
  match,
  players,
}: DoedleProps & { players: readonly Placed[] }): JSX.Element {
  const { current, ended, reveal } = match.play;
  const rowsOf = (standing: Standing): readonly Row[] =>
    reveal?.boards.find(({ seat }) => seat === standing.seat)?.rows ?? rowsOfTrail(standing);
  const across = (most: number): number =>
    Math.ceil(players.length / Math.ceil(players.length / most));
  const style = {
    "--rows": Math.max(FEWEST_ROWS, ...players.map(({ standing }) => standing.progress)),
    "--letters": (current ?? ended)?.length ?? match.rules.length,
    "--across": across(ACROSS.wide),
    "--across-narrow": across(ACROSS.narrow + Number(players.length > 9)),
  };
  const { callOut } = reveal ?? {};
  return (
    <ol
      class={reveal ? "live-boards revealed" : "live-boards"}
      aria-label={reveal ? partyText().reveal : matchText().standings}
      data-testid="standings"
      style={style}
    >
      {players
        .toSorted((a, b) => a.standing.team - b.standing.team || a.standing.seat - b.standing.seat)
        .map(({ standing, place }) => (
          <li
            key={standing.seat}
            class={callOut?.seat === standing.seat ? "called-out" : undefined}
            data-board={standing.board}
            data-presence={standing.presence}
          >
            <p class="display">
              <Name of={standing} />
              {place === 1 && standing.points > 0 && !match.ties[0] && <Icon name="crown" />}
              {!match.suddenDeathWords && <b key={standing.points}>{standing.points}</b>}
            </p>
            <div>
              {rowsOf(standing).map(({ guess, marks }, row) => (
                <div key={`${Boolean(reveal)} ${row}`} style={{ "--row": row }}>
                  <Tiles
                    class={
                      callOut?.seat === standing.seat && callOut.row === row ? "called-out" : ""
                    }
                    letters={guess}
                    marks={marks}
                  />
                </div>
              ))}
            </div>
            {match.ties.length > 1 && <small>{nameTie(match, standing.side)}</small>}
          </li>
        ))}
    </ol>
  );
}

export function CallOut({ room, match }: DoedleProps): JSX.Element | null {
  const text = partyText();
  const { callOut, boards = [] } = match.play.reveal ?? {};
  if (!callOut) return null;
  const { kind, seat, row, count } = callOut;
  const name = isolate(standingAt(room, seat)?.name ?? "");
  const guess = boards.find((board) => board.seat === seat)?.rows[row]?.guess ?? "";
  return (
    <p class="call-out display" data-testid="call-out">
      <b>{text.callOuts[kind]}</b> {text.callOutNotes[kind](name, count, guess)}
    </p>
  );
}
