import type { Timed } from "../../../base/time.ts";
import { normalise } from "../../../languages/letters.ts";
import type { MatchFact, Seat } from "../../../match/match.ts";
import { addSolver, changePlayer, playerAt, ranItsCourse } from "../../../match/match.ts";
import { notePlayed } from "../../../match/team-score.ts";
import type { Phrase } from "../../../words/files.ts";
import { evolveOwnWheel, startWheel } from "../wheel.ts";
import { MAX_TURN_SIDES } from "./rules.ts";
import type { PhrasePlay, Turn, WheelFact, WheelMatch, WheelPlayer } from "./state.ts";
import { EMPTY_TABLE, isOpen, modeOf, playOf, sidesInLine, uncovers } from "./state.ts";

type Played = Timed<Extract<WheelFact, { type: "played" }>>;

export function evolveWheel(match: WheelMatch, event: Timed<WheelFact | MatchFact>): WheelMatch {
  const { table } = match;
  const inTurn = (changes: Partial<Turn>): WheelMatch => ({
    ...match,
    table: { ...table, turn: table.turn && { ...table.turn, ...changes } },
  });
  switch (event.type) {
    case "phrase-drawn": {
      const text = normalise(event.phrase.text, match.rules.language);
      const phrases = [
        ...match.phrases,
        { ...event.phrase, openedAt: event.at + match.rules.countInMs },
      ];
      return { ...match, phrases, table: { ...EMPTY_TABLE, text, order: event.order } };
    }
    case "round-opened":
      return deal(match, event.seats);
    case "dealt-in":
      return deal(match, [event.seat]);
    case "round-closed": {
      // In Turns, the first to solve takes the phrase from the others.
      const isTaken = modeOf(match) === "turns" && Boolean(match.lastRound?.solvers.length);
      const ranOut = ranItsCourse(match, event) && !isTaken;
      const ended = endPlays(match, ({ present }) => ({
        status: "unfinished",
        ...(ranOut && present && { expired: true }),
      }));
      return { ...ended, table: { ...table, turn: null } };
    }
    case "time-added":
      return table.turn?.dueAt ? inTurn({ dueAt: table.turn.dueAt + event.ms }) : match;
    case "spin-begun": {
      const spinning = inTurn({ spin: event.spin, solving: false, dueAt: null }).table;
      return {
        ...match,
        table: { ...spinning, segments: [...table.segments, event.spin.segment] },
      };
    }
    case "solving-begun":
      return inTurn({ solving: true, dueAt: event.dueAt });
    case "turn-given":
      return giveTurn(match, event);
    case "letter-shown":
      return { ...match, table: { ...table, shown: table.shown + 1 } };
    case "played":
      return { turns: playInTurn, all: playAlone, "toss-up": playTossUp }[modeOf(match)](
        match,
        event,
      );
    default:
      return match;
  }
}

function deal(match: WheelMatch, seats: readonly Seat[]): WheelMatch {
  const { language, lives, helpLives } = match.rules;
  const mode = modeOf(match);
  const phrase = match.phrases.at(-1) as Phrase;
  const newPlay = ({ helped }: WheelPlayer): PhrasePlay => {
    const own = lives + (helped ? helpLives : 0);
    const wheel = mode === "all" ? startWheel(phrase.text, language, own) : null;
    return { number: match.phrases.length - 1, status: "open", earned: 0, actions: [], wheel };
  };
  const dealt = new Set(seats);
  const seated = new Set(sidesInLine(match).slice(0, MAX_TURN_SIDES));
  const gets = (player: WheelPlayer): boolean =>
    dealt.has(player.seat) &&
    !playOf(match, player) &&
    (mode !== "turns" || seated.has(player.side));
  // A side with someone whom the host helps begins each phrase with a token.
  const helped = match.players.filter(
    (player) => mode === "turns" && player.helped && gets(player),
  );
  const owed = new Set(
    helped.map(({ side }) => side).filter((side) => !match.tokens.includes(side)),
  );
  const players = match.players.map((player) =>
    gets(player) ? { ...player, plays: [...player.plays, newPlay(player)] } : player,
  );
  return { ...match, players, tokens: [...match.tokens, ...owed] };
}

function changePlay(
  player: WheelPlayer,
  update: (play: PhrasePlay) => Partial<PhrasePlay>,
): WheelPlayer {
  const play = player.plays.at(-1);
  return play ? { ...player, plays: player.plays.with(-1, { ...play, ...update(play) }) } : player;
}

/** An open play without an ending stays open. */
function endPlays(
  match: WheelMatch,
  endingOf: (player: WheelPlayer) => Pick<PhrasePlay, "status" | "expired"> | null,
): WheelMatch {
  const players = match.players.map((player) => {
    const ending = isOpen(match, player) && endingOf(player);
    return ending ? changePlay(player, () => ending) : player;
  });
  return { ...match, players };
}

function record(
  match: WheelMatch,
  { seat, action, gain, at }: Played,
  more: Partial<PhrasePlay> = {},
): WheelMatch {
  const counted = notePlayed(match, seat, match.phrases.length - 1, gain);
  const next = changePlayer(counted, seat, (player) =>
    changePlay({ ...player, points: player.points + gain }, ({ earned, actions }) => ({
      earned: earned + gain,
      actions: [...actions, { ...action, at, earned: earned + gain }],
      ...more,
    })),
  );
  return more.status === "solved" ? addSolver(next, seat) : next;
}

function playAlone(match: WheelMatch, event: Played): WheelMatch {
  const { seat, action } = event;
  const before = playerAt(match, seat)?.plays.at(-1)?.wheel;
  if (!before || action.type === "timed-out") return match;
  const wheel = evolveOwnWheel(before, action);
  const next = record(match, event, { wheel, status: wheel.status });
  const { segments } = match.table;
  if (action.type !== "spun" || before.spins < segments.length) return next;
  return { ...next, table: { ...match.table, segments: [...segments, action.segment] } };
}

/** A side has one try, whoever of it takes that. */
function playTossUp(match: WheelMatch, event: Played): WheelMatch {
  const status = event.action.type === "attempted" && event.action.right ? "solved" : "missed";
  const side = playerAt(match, event.seat)?.side;
  return endPlays(record(match, event, { status }), (player) =>
    player.side === side ? { status } : null,
  );
}

function playInTurn(match: WheelMatch, event: Played): WheelMatch {
  const { seat, action, gain } = event;
  const { table } = match;
  if (!table.turn) return match;
  const { side } = table.turn;
  const prize = action.type === "spun" ? action.prize : null;
  const stake = typeof prize === "number" ? prize : null;
  const stays =
    stake !== null || prize === "extra-turn" || (action.type === "called" && action.count > 0);
  let next = record(
    match,
    event,
    uncovers(table, action, match.rules.language) ? { status: "solved" } : {},
  );
  // A team has one purse, so its other members lose what they earned too.
  for (const mate of prize === "bankrupt" ? next.players : []) {
    const earned = (mate.side === side && playOf(next, mate)?.earned) || 0;
    if (earned > 0) next = record(next, { ...event, seat: mate.seat, gain: -earned });
  }
  return {
    ...next,
    tokens: prize === "extra-turn" ? [...match.tokens, side] : match.tokens,
    table: {
      ...table,
      stake,
      tried: action.type === "called" ? [...table.tried, action.letter] : table.tried,
      turn: { ...table.turn, spin: null, after: stays ? "stay" : "pass" },
      last: { seat, action, gain, savedByToken: false },
      idle: action.type === "timed-out" ? [...table.idle, side] : [],
    },
  };
}

function giveTurn(
  match: WheelMatch,
  { seat, dueAt, byToken }: Extract<WheelFact, { type: "turn-given" }>,
): WheelMatch {
  const { table, tokens, served } = match;
  const side = playerAt(match, seat)?.side ?? seat;
  return {
    ...match,
    step: match.step + 1,
    tokens: byToken ? tokens.toSpliced(tokens.indexOf(side), 1) : tokens,
    served: [...served.filter((other) => other !== seat), seat],
    table: {
      ...table,
      stake: table.turn?.after === "stay" && table.turn.seat === seat ? table.stake : null,
      last: table.last && { ...table.last, savedByToken: byToken },
      turn: { seat, side, dueAt, solving: false, spin: null, after: null },
    },
  };
}
