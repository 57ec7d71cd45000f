import { describe, expect, test } from "vitest";
import { TestRoom, tokenOf } from "../../testing/room.ts";
import { GRACE_MS } from "../limits.ts";
import { EMPTY_ROOM } from "../state.ts";
import { openDuel } from "./decide.ts";

const side = (holder) => ({ holder, rating: 1500, deviation: 500, provisional: true });
const PAIRING = { id: "id", sides: [side("a"), side("b")], counts: true, arena: null };
const person = (seat) => ({ name: "Ada", tokenHash: tokenOf(seat) });

function paired(rival = person(1)) {
  const room = Object.assign(new TestRoom(0), { state: EMPTY_ROOM, events: [] });
  room.commit(openDuel(PAIRING, "en", [person(0), rival], room.context));
  return room;
}

/** Both are in, and have guessed. */
function underWay() {
  const room = paired();
  room.connect(0);
  room.connect(1);
  room.fumble(0, 1);
  return room;
}

const outcomeOf = (room) => room.view.duel.outcome;

test("it starts by itself once both are there, with namesakes told apart", () => {
  const room = paired();
  room.connect(0);
  expect(room.match).toBeNull();
  room.connect(1);
  expect(room.match.rules).toMatchObject({
    rows: 10,
    words: 3,
    countdownMs: 240_000,
    showMissed: false,
  });
  expect(room.names).toEqual(["Ada", "Ada 2"]);
});

test("it has no host, takes nobody else, and tells nobody who holds the ratings", () => {
  const room = underWay();
  for (const by of [0, 1])
    for (const type of ["pause", "start", "show-missed"])
      expect(room.send({ type, by })).toBe("not-host");
  expect(room.join("Cy")).toBe("locked");
  expect(room.send({ type: "add-companion", name: "Cy", by: 0 })).toBe("locked");
  expect(JSON.stringify(room.view)).not.toMatch(/holder|deviation/);
});

test("the first to solve takes the word, and three words end it", () => {
  const room = underWay();
  room.solve(1, 0, 1);
  expect(room.points).toEqual([1, 2]);
  expect(outcomeOf(room)).toEqual({ by: "play", winner: 1 });
});

test("a tie after four minutes goes to sudden death, and one that outlasts it is a draw", () => {
  const [decided, drawn] = [underWay(), underWay()];
  decided.wait(240_000);
  expect(decided.match.stage).toBe("sudden-death");
  decided.solve(0);
  expect(outcomeOf(decided)).toEqual({ by: "play", winner: 0 });
  drawn.wait(3_600_000);
  expect(outcomeOf(drawn)).toEqual({ by: "play", winner: null });
});

describe.each([
  ["gives up", (room) => room.send({ type: "play", playing: false, by: 0 })],
  ["leaves", (room) => room.leave(0)],
  ["closes the page", (room) => [room.drop(0), room.wait(GRACE_MS)]],
])("someone who %s", (_, quit) => {
  test("loses, even in the lead", () => {
    const room = underWay();
    room.solve(0, 0);
    room.miss(1);
    quit(room);
    expect(outcomeOf(room)).toEqual({ by: "leaving", winner: 1 });
    expect([room.match.stage, ...room.places]).toEqual(["over", 2, 1]);
  });

  test("before a first guess makes the match void", () => {
    const room = paired();
    room.connect(0);
    room.connect(1);
    room.fumble(1);
    quit(room);
    expect(outcomeOf(room)).toEqual({ by: "no-guess", absent: [0] });
  });
});

test("a match in which one side never guessed is void, and so is one to which it never came", () => {
  const [idle, absent] = [paired(), paired()];
  for (const seat of [0, 1]) idle.connect(seat);
  idle.solve(0, 0, 0);
  expect(outcomeOf(idle)).toEqual({ by: "no-guess", absent: [1] });
  absent.connect(0);
  absent.wait(GRACE_MS);
  expect(outcomeOf(absent)).toEqual({ by: "no-show", absent: [1] });
  absent.connect(1);
  expect(absent.match).toBeNull();
});

test("giving up against someone who never guessed names that one as absent", () => {
  const room = paired();
  for (const seat of [0, 1]) room.connect(seat);
  room.fumble(0);
  room.leave(0);
  expect(outcomeOf(room)).toEqual({ by: "no-guess", absent: [1] });
});

test("a failure of both players' network decides nothing, in whatever order they return", () => {
  const room = underWay();
  room.drop(0, 1);
  room.wait(25_000);
  room.connect(1);
  room.wait(5000);
  room.connect(0);
  expect(outcomeOf(room)).toBeNull();
});

test("after the server broke off it goes on if both come back, and is void if one does not", () => {
  const [resumed, broken] = [underWay(), underWay()];
  for (const room of [resumed, broken]) {
    for (const seat of [0, 1]) room.send({ type: "cut-off", seat });
    room.drop(0, 1);
    room.connect(0);
  }
  resumed.solve(0, 0, 0);
  expect(outcomeOf(resumed)).toBeNull();
  resumed.connect(1);
  expect(outcomeOf(resumed)).toEqual({ by: "play", winner: 0 });
  broken.wait(GRACE_MS);
  expect(outcomeOf(broken)).toEqual({ by: "break", absent: [] });
});

test("a bot is named as one, and waits for nobody but its rival", () => {
  const room = paired({ bot: "keen" });
  room.connect(0);
  expect(room.standings.map(({ bot }) => bot)).toEqual(["", "keen"]);
  expect(room.match.stage).toBe("regular");
});
