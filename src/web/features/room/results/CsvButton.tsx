import type { JSX } from "preact";
import { winnersOf } from "../../../../core/match/ranking.ts";
import { roundScore } from "../../../../core/match/team-score.ts";
import type { Replay } from "../../../../core/room/replay.ts";
import { excelCsv } from "../../../../packs/excel-csv.ts";
import { matchText, teamsText } from "../../../locales/room.ts";
import { explainPlacing } from "../../../match/reasons.ts";
import { nameInWords } from "../../../match/room/Name.tsx";
import { nameSide } from "../../../match/room/order.ts";
import type { RoomGame } from "../../../match/room/room-game.ts";
import { Button } from "../../../ui/Button.tsx";
import { download } from "../../../ui/download.ts";
import { api } from "../../../ui/remote/api.ts";
import { useRequest } from "../../../ui/remote/requests.tsx";
import { membersOf } from "./outcome.ts";

function resultsCsv({ rules, ranking, finishers }: Replay, game: RoomGame): string {
  const [text, teams] = [matchText(), teamsText()];
  const { points, totalPoints } = game.wording(rules);
  const hasWinner = winnersOf(ranking).length > 0;
  const nicknames = finishers.some(({ realName }) => realName);
  const ifTeams = <Cell,>(...cells: Cell[]): Cell[] => (rules.teams ? cells : []);
  const ifMean = <Cell,>(share: Cell, counted: Cell): Cell[] =>
    rules.pooled ? [] : ifTeams(share, ...(rules.meanByWord ? [counted] : []));
  const header = [
    ...ifTeams(teams.teamPlace, teams.team, teams.teamScore),
    ...[text.place, text.player, ...(nicknames ? [text.nickname] : [])],
    ...[points, text.tieBreak, text.wins, totalPoints],
    ...ifMean(teams.share, teams.roundsCounted),
  ];
  const rows = ranking.flatMap((placing) =>
    membersOf(finishers, placing.side).map((player) => [
      ...ifTeams<string | number>(
        hasWinner ? placing.place : "",
        nameSide(finishers, rules, placing.side).name,
        placing.points,
      ),
      hasWinner ? (rules.teams ? player : placing).place : "",
      nameInWords({ ...player, name: player.realName ?? player.name }),
      ...(nicknames ? [player.realName ? player.name : ""] : []),
      ...[player.points, explainPlacing(placing, ranking), player.wins, player.totalPoints],
      ...ifMean(roundScore(player.share), player.counted),
    ]),
  );
  return excelCsv([header, ...rows], navigator.language);
}

/** It asks the server, which gives the room's owner the real names behind any nicknames. */
export function CsvButton({
  code,
  match,
  game,
}: {
  code: string;
  match: number;
  game: RoomGame;
}): JSX.Element {
  const { run, problem } = useRequest();
  const save = async (): Promise<void> => {
    const replay = await run(() => api().rooms.replay(code, match, { part: "results" }));
    if (replay) download(`doedle-${code}-${match}.csv`, resultsCsv(replay, game), "text/csv");
  };
  return (
    <>
      <Button label={matchText().csv} onClick={save} />
      {problem}
    </>
  );
}
