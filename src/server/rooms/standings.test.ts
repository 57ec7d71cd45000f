import { expect, test } from "vitest";
import { playerAt } from "../../core/doedle/match/state.ts";
import { EMPTY_ROOM } from "../../core/room/state.ts";
import { viewStanding } from "../../core/room/view.ts";
import { forRandomRooms } from "../../core/testing/room-scripts.ts";
import { SharedState } from "../../protocol/shared-state.ts";
import { writeStandings } from "./standings.ts";

test.each([1, 3])("standings that are written every %i steps equal fresh ones", (every) => {
  const copies = new WeakMap();
  forRandomRooms({
    afterStep(script) {
      const copy = copies.get(script) ?? { state: new SharedState(), before: EMPTY_ROOM, steps: 0 };
      copies.set(script, copy);
      if (++copy.steps % every > 0) return;
      const room = script.state;
      writeStandings(copy.state, room, copy.before);
      copy.before = room;
      expect(copy.state.toJSON().standings).toEqual(
        room.members.map((member) =>
          viewStanding(room, member, room.match ? playerAt(room.match, member.seat) : undefined),
        ),
      );
    },
  });
});
