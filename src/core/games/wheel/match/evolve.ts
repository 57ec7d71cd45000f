import type { MatchFact, Seat } from "../../../engine/match.ts";
import { addSolver, changePlayer, playerAt, ranItsCourse } from "../../../engine/match.ts";
import { notePlayed } from "../../../engine/team-score.ts";
import type { Timed } from "../../../engine/time.ts";
import { normalise } from "../../../languages/letters.ts";
import type { Phrase } from "../../../words/files.ts";
import { evolve as evolveAlone, startWheel } from "../wheel.ts";
import { MAX_TURN_SIDES } from "./rules.ts";
import type { Go, Spinner, Turn, WheelFact, WheelMatch } from "./state.ts";
import { EMPTY_TABLE, goOf, isOpen, modeOf, sidesInLine, uncovers } from "./state.ts";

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
      const ended = endGoes(match, ({ present }) => ({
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
  const newGo = ({ helped }: Spinner): Go => {
    const setup = { language, phrase, lives: lives + (helped ? helpLives : 0), seed: "" };
    const wheel = mode === "all" ? startWheel(setup) : null;
    return { number: match.phrases.length - 1, status: "open", earned: 0, deeds: [], wheel };
  };
  const dealt = new Set(seats);
  const seated = new Set(sidesInLine(match).slice(0, MAX_TURN_SIDES));
  const gets = (player: Spinner): boolean =>
    dealt.has(player.seat) && !goOf(match, player) && (mode !== "turns" || seated.has(player.side));
  // A side with someone whom the host helps begins each phrase with a token.
  const helped = match.players.filter(
    (player) => mode === "turns" && player.helped && gets(player),
  );
  const owed = new Set(
    helped.map(({ side }) => side).filter((side) => !match.tokens.includes(side)),
  );
  const players = match.players.map((player) =>
    gets(player) ? { ...player, goes: [...player.goes, newGo(player)] } : player,
  );
  return { ...match, players, tokens: [...match.tokens, ...owed] };
}

function changeGo(player: Spinner, update: (go: Go) => Partial<Go>): Spinner {
  const go = player.goes.at(-1);
  return go ? { ...player, goes: player.goes.with(-1, { ...go, ...update(go) }) } : player;
}

/** An open go without an ending stays open. */
function endGoes(
  match: WheelMatch,
  endingOf: (player: Spinner) => Pick<Go, "status" | "expired"> | null,
): WheelMatch {
  const players = match.players.map((player) => {
    const ending = isOpen(match, player) && endingOf(player);
    return ending ? changeGo(player, () => ending) : player;
  });
  return { ...match, players };
}

function record(
  match: WheelMatch,
  { seat, deed, gain, at }: Played,
  more: Partial<Go> = {},
): WheelMatch {
  const counted = notePlayed(match, seat, match.phrases.length - 1, gain);
  const next = changePlayer(counted, seat, (player) =>
    changeGo({ ...player, points: player.points + gain }, ({ earned, deeds }) => ({
      earned: earned + gain,
      deeds: [...deeds, { ...deed, at, earned: earned + gain }],
      ...more,
    })),
  );
  return more.status === "solved" ? addSolver(next, seat) : next;
}

const STATUS = { playing: "open", won: "solved", lost: "missed" } as const;

function playAlone(match: WheelMatch, event: Played): WheelMatch {
  const { seat, deed, at } = event;
  const before = playerAt(match, seat)?.goes.at(-1)?.wheel;
  if (!before || deed.type === "timed-out") return match;
  const wheel = evolveAlone(before, { ...deed, at });
  const next = record(match, event, { wheel, status: STATUS[wheel.status] });
  const { segments } = match.table;
  if (deed.type !== "spun" || before.spins < segments.length) return next;
  return { ...next, table: { ...match.table, segments: [...segments, deed.segment] } };
}

/** A side has one try, whoever of it takes that. */
function playTossUp(match: WheelMatch, event: Played): WheelMatch {
  const status = event.deed.type === "attempted" && event.deed.right ? "solved" : "missed";
  const side = playerAt(match, event.seat)?.side;
  return endGoes(record(match, event, { status }), (player) =>
    player.side === side ? { status } : null,
  );
}

function playInTurn(match: WheelMatch, event: Played): WheelMatch {
  const { seat, deed, gain } = event;
  const { table } = match;
  if (!table.turn) return match;
  const { side } = table.turn;
  const prize = deed.type === "spun" ? deed.prize : null;
  const stake = typeof prize === "number" ? prize : null;
  const stays =
    stake !== null || prize === "extra-turn" || (deed.type === "called" && deed.count > 0);
  let next = record(
    match,
    event,
    uncovers(table, deed, match.rules.language) ? { status: "solved" } : {},
  );
  // A team has one purse, so its other members lose what they earned too.
  for (const mate of prize === "bankrupt" ? next.players : []) {
    const earned = (mate.side === side && goOf(next, mate)?.earned) || 0;
    if (earned > 0) next = record(next, { ...event, seat: mate.seat, gain: -earned });
  }
  return {
    ...next,
    tokens: prize === "extra-turn" ? [...match.tokens, side] : match.tokens,
    table: {
      ...table,
      stake,
      tried: deed.type === "called" ? [...table.tried, deed.letter] : table.tried,
      turn: { ...table.turn, spin: null, after: stays ? "stay" : "pass" },
      last: { seat, deed, gain, savedByToken: false },
      idle: deed.type === "timed-out" ? [...table.idle, side] : [],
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
