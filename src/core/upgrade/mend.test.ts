import { expect, test } from "vitest";
import { MATCHES } from "../games/list.ts";
import { EMPTY_ROOM, runningMatch } from "../room/state.ts";
import { viewReplay } from "../testing/replay.ts";
import { TestRoom, tokenOf } from "../testing/room.ts";
import { forRandomRooms } from "../testing/room-scripts.ts";
import { mend } from "./mend.ts";

test("a whole history is kept whole", () => {
  forRandomRooms({
    atEnd: (room) => expect(mend(MATCHES, EMPTY_ROOM, room.commits)).toEqual(room.events),
  });
});

test("a history with a gap opens, plays to the end, and then reads the same again", () => {
  forRandomRooms({
    atEnd(room) {
      for (let from = 0; from < room.commits.length; from += 5) {
        const left = room.commits.filter((events) => events.length > 0).toSpliced(from, 2);
        const copy = new TestRoom(0);
        copy.commit(mend(MATCHES, EMPTY_ROOM, left));
        copy.commits = left;
        copy.now = room.now;
        copy.wait(0);
        for (const { seat } of copy.state.members) copy.guess(seat, copy.secret(seat) ?? "");
        copy.host("resume");
        copy.wait(3_600_000);
        expect(runningMatch(copy.state)).toBeNull();
        expect(mend(MATCHES, EMPTY_ROOM, copy.commits)).toEqual(copy.events);
        const replay = viewReplay(copy.events, copy.state.matchNumber, tokenOf(0));
        if (copy.match) expect(replay?.ranking).toEqual(copy.match.ranking);
      }
    },
  });
});
