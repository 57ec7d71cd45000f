import { type Games, gameOf, type WordResult } from "../engine/game.ts";
import { type Match, playerAt, type Seat } from "../engine/match.ts";
import { type Report, ReportBuilder } from "../report/report.ts";
import type { Room } from "./state.ts";

export interface MatchReport extends Report {
  readonly running: boolean;
}

/** The words of regular play that are over. One in play could be read off the host's screen. */
function countWords(games: Games, match: Match): number {
  const regular = gameOf(games, match.game).wordsOf(match).length - match.suddenDeathWords;
  return Math.min(regular, match.round?.number ?? regular);
}

/** A host who plays sees a word that they did not find only after the match, and only by asking. */
function hiddenFromHost(
  games: Games,
  room: Room,
  match: Match,
  asked: boolean,
): (number: number) => boolean {
  const host = playerAt(match, room.owner);
  if (!host) return () => false;
  if (match.stage === "over" && (asked || match.rules.showMissed)) return () => false;
  const known = gameOf(games, match.game)
    .results(match, host)
    .filter(({ found }) => found || match.rules.showMissed);
  const numbers = new Set(known.map(({ number }) => number));
  return (number) => !numbers.has(number);
}

/** For the room's owner, with real names and without bots. */
export function reportMatch(
  games: Games,
  room: Room,
  match: Match,
  showMissed: boolean,
): MatchReport {
  const game = gameOf(games, match.game);
  const builder = new ReportBuilder(game.playedWords(match).slice(0, countWords(games, match)));
  for (const player of match.players) {
    const member = room.members[player.seat];
    const state =
      player.moves.length === 0 ? "not-begun" : match.stage === "over" ? "done" : "begun";
    if (member && !member.bot)
      builder.add({ id: player.seat, name: member.name, state }, game.results(match, player));
  }
  const report = builder.finish(game, match.rules.language);
  const isHidden = hiddenFromHost(games, room, match, showMissed);
  // A wrong try on one word may be another, so the tries go too.
  const anyHidden = report.words.some((_, number) => isHidden(number));
  const words = report.words.map((word, number) => {
    const { found, missed } = word;
    return isHidden(number)
      ? { text: "", hidden: true, found, missed, tries: [] }
      : anyHidden
        ? { ...word, tries: [] }
        : word;
  });
  return { ...report, words, running: match.stage !== "over" };
}

export function boardsInMatch(
  games: Games,
  room: Room,
  match: Match,
  seat: Seat,
  showMissed: boolean,
): WordResult[] {
  const player = playerAt(match, seat);
  const isHidden = hiddenFromHost(games, room, match, showMissed);
  const count = countWords(games, match);
  const anyHidden = Array.from({ length: count }, (_, number) => number).some(isHidden);
  return (player ? gameOf(games, match.game).results(match, player) : [])
    .filter(({ number }) => number < count)
    .map((result) =>
      anyHidden
        ? { ...result, wrong: [], rows: result.rows.map(({ marks }) => ({ guess: "", marks })) }
        : result,
    );
}
