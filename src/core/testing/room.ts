import { seededRandom } from "../base/random.ts";
import { isRefusal } from "../base/refusal.ts";
import { defaultsOf } from "../game/rules.ts";
import { DOEDLE_RULES } from "../games/doedle/match/rules.ts";
import { MATCHES } from "../games/list.ts";
import { playerAt } from "../match/match.ts";
import { decide, settle } from "../room/decide.ts";
import { evolverOf } from "../room/evolve.ts";
import { describePack, preparePack } from "../room/pack.ts";
import { EMPTY_ROOM, matchTime } from "../room/state.ts";
import { viewRoom, viewSeat, viewStanding } from "../room/view.ts";
import { meantForNow } from "./meant.ts";
import { DECOYS, LISTS } from "./words.ts";

export const evolve = evolverOf(MATCHES);
export const DEFAULT_SETTINGS = defaultsOf(DOEDLE_RULES);

export const tokenOf = (seat) => `token-hash-${seat}`;

export const packOf = (...texts) => ({
  name: "Week 1",
  language: "en",
  entries: texts.map((text) => ({ text, hint: `${text.length} letters` })),
});

/** Runs a room as a server does, on a clock that the test turns. Commands return their refusal. */
export class TestRoom {
  state = EMPTY_ROOM;
  events = [];
  commits = [];
  entries = {};
  now = 0;
  guesses = 0;

  constructor(members, settings = {}, seed = "room") {
    this.random = seededRandom(seed);
    for (let seat = 0; seat < members; seat++) this.join();
    this.host({ type: "configure", settings });
  }

  get context() {
    return {
      now: this.now,
      random: this.random,
      games: MATCHES,
      lists: LISTS,
      pack: this.state.pack ? this.entries : {},
    };
  }

  get match() {
    return this.state.match;
  }

  get view() {
    return viewRoom(MATCHES, this.state, this.now);
  }

  get standings() {
    return this.state.members.map((member) =>
      viewStanding(
        MATCHES,
        this.state,
        member,
        this.match ? playerAt(this.match, member.seat) : undefined,
      ),
    );
  }

  /** Indexed by seat, as is `places`. */
  get points() {
    return this.standings.map(({ points }) => points);
  }

  get places() {
    return this.state.members.map(({ seat }) => this.placing(seat)?.place);
  }

  get names() {
    return this.standings.map(({ name }) => name);
  }

  placing(seat) {
    return this.view.match.ranking.find((placing) => placing.side === seat);
  }

  seat(seat) {
    return viewSeat(MATCHES, this.state, seat);
  }

  /** The word of a seat's board, which no view gives away. */
  secret(seat) {
    return this.match?.words[this.seat(seat).board?.number]?.word;
  }

  commit(events) {
    this.events.push(...events);
    this.commits.push(events);
    this.state = events.reduce(evolve, this.state);
  }

  send(command) {
    const result = decide(this.state, meantForNow(command, this.state.match), this.context);
    if (isRefusal(result)) return result.refused;
    this.commit(result);
    return null;
  }

  host(command) {
    const fields = typeof command === "string" ? { type: command } : command;
    const pack =
      fields.pack &&
      describePack(fields.pack, preparePack(MATCHES, fields.pack), `pack-${this.events.length}`);
    const refused = this.send({ ...fields, pack, by: this.state.host });
    if (pack && !refused) this.entries = preparePack(MATCHES, fields.pack);
    return refused;
  }

  wait(ms) {
    this.now += ms;
    this.commit(settle(this.state, this.context));
  }

  countIn() {
    this.wait(Math.max(0, this.match.opensAt - matchTime(this.state, this.now)));
  }

  join(name) {
    const seat = this.state.members.length;
    const command = { type: "join", name: name ?? `Player ${seat}`, tokenHash: tokenOf(seat) };
    return this.send(command) ?? this.connect(seat);
  }

  connect(seat) {
    return this.send({ type: "connect", seat });
  }

  drop(...seats) {
    for (const seat of seats) this.send({ type: "disconnect", seat });
  }

  leave(...seats) {
    for (const by of seats) this.send({ type: "leave", by });
  }

  move(by, move, fields = {}) {
    const { matchNumber: match, board } = this.seat(by);
    const wordNumber = board?.number ?? this.match?.round?.number ?? 0;
    return this.send({
      type: "move",
      by,
      id: `move-${this.guesses++}`,
      match,
      wordNumber,
      move,
      ...fields,
    });
  }

  guess(by, guess, fields = {}) {
    return this.move(by, { type: "guess", guess }, fields);
  }

  /** `solve`, `fumble` and `miss` wait for the count-in, and throw if a guess is refused. */
  play(seat, guess) {
    this.countIn();
    const refused = this.guess(seat, guess);
    if (refused) throw new Error(`Seat ${seat} could not play ${guess}: ${refused}.`);
  }

  solve(...seats) {
    for (const seat of seats) this.play(seat, this.secret(seat));
  }

  fumble(...seats) {
    for (const seat of seats) this.play(seat, DECOYS[this.seat(seat).board.rows.length]);
  }

  miss(...seats) {
    for (const seat of seats)
      this.fumble(...Array(10 - this.seat(seat).board.rows.length).fill(seat));
  }
}

/** A room whose match has started and counted in. */
export function playing(members, settings = {}) {
  const room = new TestRoom(members, settings);
  room.host("start");
  room.countIn();
  return room;
}

/** A room at the end of regular play, in which everyone has guessed and has the given points. */
export function endedOn(points) {
  const room = playing(points.length, { format: "sprint" });
  points.forEach((count, seat) => {
    room.fumble(seat);
    room.solve(...Array(count).fill(seat));
  });
  room.host("end-match");
  return room;
}
