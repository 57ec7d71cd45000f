import { describe, expect, test } from "vitest";
import { MATCHES } from "../../core/games/list.ts";
import { countAt } from "../../core/match/ranking.ts";
import { NO_SIGHT } from "../../core/room/sight.ts";
import { surveyOf } from "../../core/room/survey.ts";
import { playing } from "../../core/testing/room.ts";
import { forRandomRooms } from "../../core/testing/room-scripts.ts";
import { changeBetween, withChange } from "../../protocol/sight-changes.ts";
import { Outlook, onlyProgressDiffers } from "./outlook.ts";

/** A client that is sent each change. */
function follower() {
  let [outlook, sent, held] = [undefined, NO_SIGHT, NO_SIGHT];
  return (room, seat, wantsAll = false) => {
    outlook = new Outlook(MATCHES, room, outlook);
    const sight = outlook.sightOf(seat, wantsAll);
    held = withChange(held, changeBetween(sent, sight) ?? {});
    sent = sight;
    return held;
  };
}

test.each([1, 3])("standings that are sent every %i steps equal fresh ones", (every) => {
  const copies = new WeakMap();
  forRandomRooms({
    afterStep(script) {
      const copy = copies.get(script) ?? { follow: follower(), steps: 0 };
      copies.set(script, copy);
      if (++copy.steps % every > 0) return;
      expect(copy.follow(script.state, 1)).toEqual({ standings: script.standings, excerpt: null });
    },
  });
});

test("a wrong guess is mere progress, and a right one is not", () => {
  const room = playing(4, { format: "sprint" });
  const before = room.state;
  room.fumble(1);
  expect(onlyProgressDiffers(before, room.state)).toBe(true);
  room.solve(2);
  expect(onlyProgressDiffers(before, room.state)).toBe(false);
});

describe("in a hall", () => {
  const OWN = 77;

  test("a player has the leaders and their neighbours, as a whole survey has them", () => {
    const room = playing(120, { format: "sprint" });
    const follow = follower();
    for (let step = 0; step < 150; step++) {
      room.solve((step * step + 31 * step) % 120);
      const wantsAll = step % 20 === 10;
      const { standings, excerpt } = follow(room.state, OWN, wantsAll);
      const all = room.standings;
      expect(standings).toEqual(wantsAll ? all : standings.map(({ seat }) => all[seat]));
      if (wantsAll) continue;
      const { placed } = surveyOf(all, room.view.match);
      const own = placed.findIndex(({ standing }) => standing.seat === OWN);
      const near = placed.filter((_, index) => index < 10 || Math.abs(index - own) <= 2);
      expect(excerpt).toMatchObject({
        ranked: 120,
        seats: near.map(({ standing }) => standing.seat),
        places: near.map(({ place }) => place),
      });
      expect(standings.map(({ seat }) => seat)).toEqual(expect.arrayContaining(excerpt.seats));
      expect(standings.length).toBeLessThanOrEqual(16);
    }
  });

  test("the host and a big screen have everyone", () => {
    const outlook = new Outlook(MATCHES, playing(120, {}).state);
    for (const seat of [0, null]) expect(outlook.sightOf(seat, false).standings).toHaveLength(120);
  });

  test("a player's ranking is cut down, and still tells how many share a place and a tie", () => {
    const room = playing(120, { format: "sprint" });
    for (let seat = 0; seat < 100; seat++) room.solve(seat);
    room.host("end-match");
    room.countIn();
    room.solve(3);
    const outlook = new Outlook(MATCHES, room.state);
    const sight = outlook.sightOf(OWN, false);
    const { ranking, ties } = outlook.trim(room.view, sight).match;
    expect(ranking.map(({ side }) => side)).toEqual(sight.excerpt.seats);
    expect(countAt(ranking, 1)).toBe(100);
    expect(ties[0]).toContain(OWN);
    expect(sight.excerpt).toMatchObject({ tie: [100, 99], solvers: 1 });
  });
});
