import type { JSX } from "preact";
import type { Standing } from "../../../../core/room/view.ts";
import { lobbyText, matchText, wheelRoomText } from "../../../locales/room.ts";
import { wheelText } from "../../../locales/wheel.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { WheelMatchView } from "./story.ts";
import "./wheel-room.css";

/** What a player has left: lives in All at once, and tokens in Turns. */
export function Chances({
  of,
  match,
}: {
  of: Standing;
  match: WheelMatchView;
}): JSX.Element | null {
  const text = wheelRoomText();
  const { board, progress, presence } = of;
  if (presence !== "online") return <small class="progress chances">{lobbyText().offline}</small>;
  if (board === "solved" || board === "missed")
    return (
      <small class="progress chances" role="img" aria-label={text.states[board]}>
        <Icon name={board === "solved" ? "check" : "close"} />
      </small>
    );
  if (match.play.mode === "toss-up") {
    const placing = match.ranking.find(({ side }) => side === of.side);
    const several = placing && match.ties.length > 1;
    return several ? (
      <small class="progress chances">{matchText().tieFor(placing.place)}</small>
    ) : null;
  }
  if (board === "none" || progress === 0) return null;
  const lives = match.play.mode === "all";
  return (
    <small
      class="progress chances"
      role="img"
      aria-label={lives ? wheelText().livesLeft(progress) : text.tokens(progress)}
    >
      {Array.from({ length: Math.min(progress, 8) }, (_, index) =>
        lives ? (
          <Icon key={index} name="heart" />
        ) : (
          <Icon key={index} name="token" path="M12 3a9 9 0 1 0 .1 0M12 8v8M8 12h8" />
        ),
      )}
    </small>
  );
}
