import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { REACTION_GAP_MS, REACTIONS, type ReactionKind } from "../../../core/room/reactions.ts";
import { partyText } from "../../locales/night.ts";
import { useTimeout } from "../../ui/timers.ts";
import { type RoomProps, standingAt } from "./live-room.ts";
import "./reactions.css";

const FACES: Record<ReactionKind, string> = {
  laugh: "😂",
  clap: "👏",
  wow: "😮",
  groan: "😩",
  love: "❤️",
};
/** As long as one takes to float up, in the style sheet. */
const SHOWN_MS = 3000;

/** For a phone that is waiting. Where the room has no big screen, it also shows what the others send. */
export function ReactionBar({ room, view }: RoomProps): JSX.Element | null {
  const text = partyText();
  const [sent, setSent] = useState<ReactionKind | null>(null);
  useTimeout(sent && REACTION_GAP_MS, () => setSent(null));
  if (!view.reactions) return null;
  const send = (kind: ReactionKind): void => {
    if (sent) return;
    setSent(kind);
    room.react(kind);
  };
  return (
    <fieldset class="reaction-bar" aria-label={text.reactions} data-repeats>
      {REACTIONS.map((kind) => (
        <button
          key={kind}
          type="button"
          class={kind === sent ? "sent" : undefined}
          aria-label={text.reactionNames[kind]}
          aria-disabled={sent !== null}
          onClick={() => send(kind)}
        >
          {FACES[kind]}
        </button>
      ))}
      <FloatingReactions room={room} />
    </fieldset>
  );
}

/** Those that come while it is shown, each with its sender's name. */
export function FloatingReactions({ room }: Pick<RoomProps, "room">): JSX.Element {
  const all = room.reactions.value;
  const latest = all.at(-1)?.id ?? 0;
  const [gone, setGone] = useState(latest);
  useTimeout(SHOWN_MS, () => setGone(latest), [latest]);
  return (
    <div class="reactions" aria-hidden="true">
      {all
        .filter(({ id }) => id > gone)
        .map(({ id, seat, kind }) => (
          <p key={id} data-testid="reaction" style={{ "--lane": (id * 3) % 8 }}>
            <span>{FACES[kind]}</span>
            <bdi>{standingAt(room, seat)?.name}</bdi>
          </p>
        ))}
    </div>
  );
}
