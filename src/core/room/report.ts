import { gameOf } from "../game/game.ts";
import type { WordResult } from "../game/result.ts";
import type { MatchForms } from "../match/form.ts";
import { type Match, playerAt, type Seat } from "../match/match.ts";
import { lineOf, type Report, type ReportPupil, sumUpWord } from "../report/report.ts";
import type { Room } from "./state.ts";

export interface MatchReport extends Report {
  readonly running: boolean;
  /** Those whose lesson it is. */
  readonly classes?: readonly string[];
}

/** The words of regular play that are over. One in play could be read off the host's screen. */
export function countWords(games: MatchForms, match: Match): number {
  const regular = gameOf(games, match.game).wordsOf(match).length - match.suddenDeathWords;
  return Math.min(regular, match.round?.number ?? regular);
}

/** A host who plays sees a word that they did not find only after the match, and only by asking. */
function hiddenFromHost(
  games: MatchForms,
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
  games: MatchForms,
  room: Room,
  match: Match,
  showMissed: boolean,
  finishedAt?: number,
): MatchReport {
  const game = gameOf(games, match.game);
  const played = game.playedWords(match).slice(0, countWords(games, match));
  const people = match.players.filter(({ seat }) => !room.members[seat]?.bot);
  const lines = people.map((player) => lineOf(played.length, game.results(match, player)));
  const pupils = people.map(
    ({ seat, moves }, at): ReportPupil => ({
      id: seat,
      name: room.members[seat]?.name ?? "",
      state: moves.length === 0 ? "not-begun" : match.stage === "over" ? "done" : "begun",
      finishedAt: moves.length > 0 ? finishedAt : undefined,
      cells: lines[at]?.cells ?? [],
    }),
  );
  const isHidden = hiddenFromHost(games, room, match, showMissed);
  // A wrong try on one word may be another, so the tries go too.
  const anyHidden = played.some((_, number) => isHidden(number));
  const words = played.map((each, number) => {
    const tally = { ...sumUpWord(number, lines), ...(anyHidden && { wrong: [] }) };
    return isHidden(number) ? { text: "", hidden: true, ...tally } : { ...each, ...tally };
  });
  const { language } = match.rules;
  return {
    game: game.id,
    language,
    effort: game.alone.effort,
    words,
    pupils,
    running: match.stage !== "over",
    classes: room.lesson?.classes,
  };
}

export function resultsInMatch(
  games: MatchForms,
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
        ? { ...result, tries: result.tries.map((each) => ({ ...each, text: "" })) }
        : result,
    );
}
