import type { Timed } from "../../../base/time.ts";
import { normalise } from "../../../languages/letters.ts";
import type { MatchFact, Seat } from "../../../match/match.ts";
import { changePlayer, playerAt, ranItsCourse } from "../../../match/match.ts";
import { evolveOwnWheel, startWheel } from "../wheel.ts";
import { evolveGuests } from "./guests.ts";
import { changePlay, type Played, record } from "./plays.ts";
import { MAX_TURN_SIDES } from "./rules.ts";
import type { DrawnPhrase, PhrasePlay, Turn, WheelFact, WheelMatch, WheelPlayer } from "./state.ts";
import { EMPTY_TABLE, modeOf, playOf, sidesInLine, uncovers } from "./state.ts";

export function evolveWheel(match: WheelMatch, event: Timed<WheelFact | MatchFact>): WheelMatch {
  const { table } = match;
  const inTurn = (changes: Partial<Turn>): WheelMatch => ({
    ...match,
    table: { ...table, turn: table.turn && { ...table.turn, ...changes } },
  });
  switch (event.type) {
    case "phrase-drawn": {
      const text = normalise(event.phrase.text, match.rules.language);
      const { author } = event;
      const drawn = { ...event.phrase, openedAt: event.at + match.rules.countInMs };
      const phrases = [...match.phrases, author === undefined ? drawn : { ...drawn, author }];
      const written = match.written.filter(({ seat }) => seat !== author);
      return { ...match, phrases, written, table: { ...EMPTY_TABLE, text, order: event.order } };
    }
    case "round-opened":
      return deal(match, event.seats);
    case "dealt-in":
      return deal(match, [event.seat]);
    case "round-closed": {
      // In Turns, the first to solve takes the phrase from the others.
      const isTaken = modeOf(match) === "turns" && Boolean(match.lastRound?.solvers.length);
      const ranOut = ranItsCourse(match, event) && !isTaken;
      const ended = endPlays(match, ({ seat, present }) => ({
        status: "unfinished",
        ...(ranOut && present && seat !== match.phrases.at(-1)?.author && { expired: true }),
      }));
      return { ...ended, writing: null, table: { ...table, turn: null, buzz: null } };
    }
    case "buzzed": {
      const { seat, at, dueAt } = event;
      const next = changePlayer(match, seat, (player) =>
        changePlay(player, () => ({ buzzed: true })),
      );
      return { ...next, table: { ...table, buzz: { seat, at, dueAt } } };
    }
    case "player-removed":
      return table.buzz?.seat === event.seat ? endBuzz(match, event.at) : match;
    case "time-added":
      if (match.writing) return evolveGuests(match, event);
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
      if (table.buzz) return playBuzz(match, event);
      return { turns: playInTurn, all: playAlone, "toss-up": playTossUp }[modeOf(match)](
        match,
        event,
      );
    default:
      return evolveGuests(match, event);
  }
}

function deal(match: WheelMatch, seats: readonly Seat[]): WheelMatch {
  const { language, lives, helpLives } = match.rules;
  const mode = modeOf(match);
  const phrase = match.phrases.at(-1) as DrawnPhrase;
  const newPlay = ({ seat, helped }: WheelPlayer): PhrasePlay => {
    const own = lives + (helped ? helpLives : 0);
    const wheel = mode === "all" ? startWheel(phrase.text, language, own) : null;
    const number = match.phrases.length - 1;
    const play = { number, status: "open", earned: 0, actions: [], wheel } as const;
    return seat === phrase.author ? { ...play, isAuthor: true } : play;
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

/** An open play without an ending stays open. */
function endPlays(
  match: WheelMatch,
  endingOf: (player: WheelPlayer) => Pick<PhrasePlay, "status" | "expired"> | null,
): WheelMatch {
  const players = match.players.map((player) => {
    const ending = playOf(match, player)?.status === "open" && endingOf(player);
    return ending ? changePlay(player, () => ending) : player;
  });
  return { ...match, players };
}

function playAlone(match: WheelMatch, event: Played): WheelMatch {
  const { seat, action } = event;
  const before = playerAt(match, seat)?.plays.at(-1)?.wheel;
  if (!before || action.type === "timed-out" || action.type === "authored") return match;
  const wheel = evolveOwnWheel(before, action);
  const next = record(match, event, { wheel, status: wheel.status });
  const { segments } = match.table;
  if (action.type !== "spun" || before.spins < segments.length) return next;
  return { ...next, table: { ...match.table, segments: [...segments, action.segment] } };
}

/** A side has one try, whoever of it takes that. Before sudden death, a helped player's first slip is free. */
function playTossUp(match: WheelMatch, event: Played): WheelMatch {
  const player = playerAt(match, event.seat);
  const status = event.action.type === "attempted" && event.action.right ? "solved" : "missed";
  const isSpared = player?.helped && match.stage === "regular" && !player.plays.at(-1)?.actions[0];
  if (status === "missed" && isSpared) return record(match, event);
  const device = player?.keeper ?? event.seat;
  const hasShownIt = status === "solved" && match.stage === "regular";
  return endPlays(record(match, event, { status }), ({ side, seat, keeper = seat }) => {
    if (side === player?.side) return { status };
    // Those on the same device have watched the answer being typed.
    return hasShownIt && keeper === device ? { status: "unfinished" } : null;
  });
}

/** Play goes on where it was stopped, with the time that the turn had left. */
function endBuzz(match: WheelMatch, at: number): WheelMatch {
  const { table } = match;
  const { turn, buzz } = table;
  const dueAt = turn?.dueAt ? turn.dueAt + at - (buzz?.at ?? at) : null;
  return {
    ...match,
    step: match.step + 1,
    table: { ...table, buzz: null, turn: turn && { ...turn, dueAt } },
  };
}

function playBuzz(match: WheelMatch, event: Played): WheelMatch {
  const { seat, action, gain, at } = event;
  const solves = uncovers(match.table, action, match.rules.language);
  const next = endBuzz(record(match, event, solves ? { status: "solved" } : {}), at);
  return { ...next, table: { ...next.table, last: { seat, action, gain, savedByToken: false } } };
}

function playInTurn(match: WheelMatch, event: Played): WheelMatch {
  const { seat, action, gain } = event;
  const { table } = match;
  if (!table.turn) return match;
  const { side } = table.turn;
  const prize = action.type === "spun" ? action.prize : null;
  const stake = typeof prize === "number" ? prize : null;
  const finds = action.type === "called" && action.count > 0;
  const stays = stake !== null || prize === "extra-turn" || (finds && !match.rules.oneLetter);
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
      bestGain: Math.max(table.bestGain, gain),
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
