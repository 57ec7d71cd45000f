import { refuse } from "../../core/base/refusal.ts";
import type { Seat } from "../../core/match/match.ts";
import { MAX_SEEN_WHOLE } from "../../core/room/limits.ts";
import { REACTION_GAP_MS, REACTIONS } from "../../core/room/reactions.ts";
import { type Room, takesReactions } from "../../core/room/state.ts";
import type { Failure } from "../../protocol/failure.ts";
import type { Audience } from "./audience.ts";
import { frameOf } from "./frames.ts";

/** The network may bring two closer together than they were sent. */
const SLACK_MS = 200;

/** Passes reactions on to the big screens. A small room that has none sees them on its phones. */
export class Reactions {
  readonly #audience: Audience;
  /** By seat, so that joining again buys no more of them. */
  readonly #sentAt = new Map<Seat, number>();

  constructor(audience: Audience) {
    this.#audience = audience;
  }

  pass(room: Room, seat: Seat | null, wanted: unknown, now: number): Failure | null {
    const kind = REACTIONS.find((each) => each === wanted);
    if (seat === null || !kind || !takesReactions(room)) return refuse("bad-request");
    if (now - (this.#sentAt.get(seat) ?? -Infinity) < REACTION_GAP_MS - SLACK_MS)
      return refuse("too-fast");
    this.#sentAt.set(seat, now);
    const { screens, seated } = this.#audience;
    const onPhones = screens.size === 0 && seated.size <= MAX_SEEN_WHOLE;
    const frame = frameOf("reaction", { seat, kind });
    for (const guest of onPhones ? seated.values() : screens) {
      if (!guest.sight) continue;
      guest.post(frame);
      guest.flush();
    }
    return null;
  }
}
