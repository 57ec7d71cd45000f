import type { ComponentChildren, JSX } from "preact";
import { roomGame } from "../../../games/rooms.ts";
import { LettersLanguage } from "../../../ui/letters-language.ts";
import { useTimeout } from "../../../ui/timers.ts";
import { useLiveRoom } from "../use-live-room.ts";
import { ScreenMatch } from "./ScreenMatch.tsx";

/** Its last moment stays this long. */
const LINGER_MS = 4000;

interface WatchedMatchProps {
  code: string;
  onOver(): void;
  /** Shown until it starts. */
  children: ComponentChildren;
}

/** A rated match, as a part of another big screen. */
export function WatchedMatch({ code, onOver, children }: WatchedMatchProps): JSX.Element {
  const room = useLiveRoom(code, null, roomGame);
  const view = room.view.value;
  useTimeout(view?.duel?.outcome || room.closed.value ? LINGER_MS : null, onOver);
  return (
    <LettersLanguage.Provider value={view?.match?.rules.language}>
      {view?.match ? <ScreenMatch room={room} view={view} match={view.match} /> : children}
    </LettersLanguage.Provider>
  );
}
