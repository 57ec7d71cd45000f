import { gameOf } from "../game/game.ts";
import { MATCHES } from "../games/list.ts";
import { playerAt } from "../match/match.ts";
import { nextDeadline } from "../room/decide.ts";
import { matchTime, runningMatch } from "../room/state.ts";
import { TestRoom } from "./room.ts";

/** What a person needs beyond a bot's thinking, to find a button or to type on a phone. */
const PACE = {
  hard: { tapMs: 1500, keyMs: 250, writeMs: 30_000 },
  medium: { tapMs: 3000, keyMs: 450, writeMs: 55_000 },
  easy: { tapMs: 5000, keyMs: 600, writeMs: 85_000 },
};

/** A room with a game night planned. */
export class NightRoom extends TestRoom {
  constructor(members, minutes = 30, seed = "night", lists = undefined) {
    super(members, {}, seed);
    this.lists = lists;
    this.host({ type: "night", minutes });
  }

  get context() {
    return this.lists ? { ...super.context, lists: this.lists } : super.context;
  }

  get night() {
    return this.view.night;
  }

  /** Each side's points for the evening, by side. */
  get evening() {
    const lines = this.state.night.table.toSorted((a, b) => a.side - b.side);
    return lines.map(({ points }) => points);
  }

  /** Lets time pass, from deadline to deadline, until the night is at this stage. */
  until(stage) {
    while (this.night.stage !== stage) {
      const deadline = nextDeadline(MATCHES, this.state);
      if (deadline === null) throw new Error(`The night stands still in a ${this.night.stage}.`);
      this.wait(deadline - this.now);
    }
    return this;
  }

  skip() {
    return this.host({ type: "skip-round", step: this.night.step });
  }

  /** Skips rounds until this one has begun. */
  goTo(round) {
    while (this.night.round !== round) {
      if (this.night.stage === "over") throw new Error(`The night had no ${round}.`);
      this.host({ type: round === "final" ? "go-to-final" : "skip-round", step: this.night.step });
    }
    this.until("round").countIn();
    return this;
  }
}

/** The next move of a seat that plays as a bot of this level would. A person also has to tap and type. */
function planOf(room, seat, level, before) {
  const { match, matchNumber } = room.view;
  const { bot, keeper } = room.state.members[seat];
  if (!match || match.stage === "over" || !playerAt(room.match, seat)) return null;
  const { lists } = room.context;
  const turn =
    match.play.writing && !bot
      ? writingTurn(lists.phrases[seat % lists.phrases.length], PACE[level].writeMs)
      : gameOf(MATCHES, match.game).botTurn(match, room.seat(seat), seat);
  if (!turn) return null;
  const id = `${matchNumber}.${turn.key}`;
  // A bot plans anew with each letter of a toss-up, but a person who has begun to type goes on.
  const isTyping =
    !bot && before?.move?.type === "solve" && before.on === `${matchNumber}.${turn.wordNumber}`;
  if (before && (before.id === id || (isTyping && match.play.mode === "toss-up"))) return before;
  const choice = turn.plan(level, lists, room.random);
  if (!choice) return { id, at: Infinity };
  const { move, delayMs } = choice;
  const typed = move.type === "solve" ? move.text.length * PACE[level].keyMs : 0;
  const byHand =
    bot || match.game === "doedle" ? 0 : typed + (match.play.turn ? PACE[level].tapMs : 0);
  const at = Math.round(room.now + match.opensInMs + delayMs + byHand);
  const command = { id, match: matchNumber, wordNumber: turn.wordNumber, seat };
  return { id, at, move, command, by: keeper ?? seat, on: `${matchNumber}.${turn.wordNumber}` };
}

function writingTurn({ text }, delayMs) {
  const move = { type: "write", text: `My ${text}`, clue: "Guess" };
  return { key: "write", wordNumber: 0, plan: () => ({ move, delayMs }) };
}

function canMove(room, seat) {
  const match = runningMatch(room.state);
  const player = match && playerAt(match, seat);
  if (!player || matchTime(room.state, room.now) < match.opensAt) return false;
  const { turn, buzz, buzzing, writing } = room.view.match.play;
  if (writing) return room.standings[seat].board === "open";
  if (!gameOf(MATCHES, match.game).canMove(match, player)) return false;
  if (buzz) return buzz.seat === seat;
  return !turn || turn.seat === seat || buzzing?.spent.includes(seat) === false;
}

/** What is on show for someone who waits. A clock that runs is not part of it. */
function onShow(room) {
  const { match, night } = room.view;
  const rivals = room.standings.map(({ board, trail }) => [board, trail]);
  const { words, turn, buzz, reveal } = match?.play ?? {};
  const play = [match?.wordNumber, match?.lastCall, words, turn?.step, buzz?.seat, reveal];
  return JSON.stringify([night.stage, night.step, rivals, play]);
}

/**
 * Plays the night to its end, with each seat at its level. It measures, for any person, the longest time
 * with no move to make (`withoutMoveMs`), and with nothing new on show either (`idleMs`).
 */
export function playNight(room, levels) {
  const people = room.state.members.filter(({ bot }) => !bot).map(({ seat }) => seat);
  const [movedAt, sawAt] = [[], []];
  const longest = { idleMs: 0, idleIn: "", withoutMoveMs: 0 };
  const rounds = [];
  let [plans, shown] = [[], ""];
  const startedAt = room.now;
  if (room.night.stage === "planned") room.host("start");
  while (room.night.stage !== "over") {
    plans = levels.map((level, seat) => planOf(room, seat, level, plans[seat]));
    const [next] = plans.filter(Boolean).sort((a, b) => a.at - b.at);
    const opensAt = room.now + (room.view.match?.opensInMs || Infinity);
    const at = Math.min(
      next?.at ?? Infinity,
      nextDeadline(MATCHES, room.state) ?? Infinity,
      opensAt,
    );
    if (at === Infinity) throw new Error(`The night stands still in a ${room.night.stage}.`);
    const [from, { stage, round, step }] = [room.now, room.night];
    const couldMove = people.map((seat) => canMove(room, seat));
    room.wait(at - from);
    if (next?.at === at) {
      room.move(next.by, next.move, next.command);
      next.at = Infinity;
    }
    if (stage === "round")
      rounds[step - 1] = { round, ms: (rounds[step - 1]?.ms ?? 0) + at - from };
    const isNew = shown !== onShow(room);
    shown = onShow(room);
    people.forEach((_, index) => {
      if (couldMove[index]) movedAt[index] = sawAt[index] = at;
      longest.withoutMoveMs = Math.max(longest.withoutMoveMs, at - (movedAt[index] ?? startedAt));
      const idleMs = at - (sawAt[index] ?? startedAt);
      if (idleMs > longest.idleMs) Object.assign(longest, { idleMs, idleIn: round });
      if (isNew) sawAt[index] = at;
    });
  }
  return { ...longest, ms: room.now - startedAt, rounds: rounds.filter(Boolean) };
}
