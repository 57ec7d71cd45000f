import { expect, test } from "vitest";
import { MATCHES } from "../games/list.ts";
import { playerAt } from "../match/match.ts";
import { viewReplay } from "../testing/replay.ts";
import { evolve, tokenOf } from "../testing/room.ts";
import { forRandomRooms } from "../testing/room-scripts.ts";
import { throughJson, wordsIn } from "../testing/words.ts";
import { nextDeadline, settle } from "./decide.ts";
import { EMPTY_ROOM, isPresent, runningMatch } from "./state.ts";

const boardsOf = (match, seat) => (match && playerAt(match, seat)?.boards) ?? [];
const without = (words, allowed) => words.filter((word) => !allowed.includes(word));

test("every timed match ends once it is left alone", () => {
  forRandomRooms({
    atEnd(room) {
      room.host("resume");
      const left = room.view.match ?? {};
      room.wait((left.endsInMs ?? left.closesInMs ?? 0) + 3 * 93_000 + 1);
      expect(runningMatch(room.state)).toBeNull();
      expect(nextDeadline(MATCHES, room.state)).toBeNull();
    },
  });
});

test("every command comes to rest, with no deadline overdue and a host who is present", () => {
  forRandomRooms({
    afterStep(room) {
      expect(nextDeadline(MATCHES, room.state) ?? Infinity).toBeGreaterThan(room.now);
      expect(settle(room.state, room.context)).toEqual([]);
      const { members, host } = room.state;
      const anyone = members.some(({ presence, bot }) => presence === "online" && !bot);
      const { owner, pack, locked } = room.state;
      const guarded = !members[owner].playing || pack !== null || locked;
      expect(isPresent(members[host]) || !anyone || guarded).toBe(true);
    },
    atEnd({ events }) {
      const times = events.map(({ at }) => at);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
    },
  });
});

test("the events give the state, also when both are stored as JSON at every step", () => {
  forRandomRooms({
    afterStep(room, before, events) {
      if (events.length === 0) return;
      expect(throughJson(events).reduce(evolve, throughJson(before))).toEqual(room.state);
    },
    atEnd(room) {
      expect(throughJson(room.events).reduce(evolve, EMPTY_ROOM)).toEqual(room.state);
    },
  });
});

test("a live view holds no token hash, and no word but those its viewer typed on that board", () => {
  forRandomRooms({
    afterStep(room) {
      const shared = [room.view, room.standings];
      expect(wordsIn(shared)).toEqual([]);
      expect(JSON.stringify(shared)).not.toMatch(/token-hash|correct|absent|"present"/);
      for (const { seat } of room.state.members) {
        const view = room.seat(seat);
        const numbers = [view.board?.number, view.previous?.number];
        const own = boardsOf(room.match, seat).filter(({ number }) => numbers.includes(number));
        expect(wordsIn(view)).toEqual(wordsIn(own));
        expect(JSON.stringify(view)).not.toContain("token-hash");
      }
    },
  });
});

test("a replay holds no token hash, and no word of the match that its viewer did not type", () => {
  let replays = 0;
  forRandomRooms({
    afterStep(room, before) {
      if (!runningMatch(before) || room.match.stage !== "over") return;
      for (const seat of [-1, ...room.state.members.keys()]) {
        const token = room.state.members[seat]?.tokenHash ? tokenOf(seat) : null;
        const replay = viewReplay(room.events, room.state.matchNumber, token);
        const own = token ? boardsOf(room.match, seat) : [];
        const unknown = without(wordsIn(room.match.words), wordsIn(own));
        expect(without(wordsIn(replay), unknown)).toEqual(wordsIn(replay));
        const solved = own.filter(({ status }) => status === "solved").map(({ number }) => number);
        const named = [...replay.words.keys()].filter((number) => replay.words[number].word);
        expect(named).toEqual(solved);
        expect(JSON.stringify(replay)).not.toContain("token-hash");
        replays++;
      }
    },
  });
  expect(replays).toBeGreaterThan(100);
});

test("places run like 1, 2, 2, 4, follow the points, and cover every player once", () => {
  let suddenDeaths = 0;
  forRandomRooms({
    afterStep({ match }) {
      if (!match || match.stage === "regular") return;
      const { ranking, players, words, suddenDeathWords } = match;
      const seatsOf = (list) => list.map(({ side }) => side).sort();
      expect(seatsOf(ranking)).toEqual(seatsOf(players));
      for (const { side: seat, place, points } of ranking) {
        expect(place).toBe(1 + ranking.filter((other) => other.place < place).length);
        expect(ranking.some((other) => other.points > points && other.place >= place)).toBe(false);
        const scoring = boardsOf(match, seat).filter(
          ({ number, status }) => status === "solved" && number < words.length - suddenDeathWords,
        );
        expect(points).toBe(scoring.length);
      }
      expect(suddenDeathWords).toBeLessThanOrEqual(3);
      if (match.stage === "sudden-death") suddenDeaths++;
    },
  });
  expect(suddenDeaths).toBeGreaterThan(100);
});
