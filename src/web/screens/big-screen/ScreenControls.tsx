import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MatchControls } from "../../kit/match/MatchControls.tsx";
import type { RoomProps } from "../../kit/room/live-room.ts";
import { isHost, isOwner } from "../../kit/room/live-room.ts";
import { PlaySwitch } from "../../kit/room/PlaySwitch.tsx";
import { useCommands } from "../../kit/room/use-commands.tsx";
import { lobbyText, matchText } from "../../locales/room.ts";
import { changeSettings, settings } from "../../storage/settings.ts";

/** A browser keeps a page silent until it is touched, so until then the sound counts as off. */
function SoundButton(): JSX.Element {
  const text = matchText();
  const [touched, setTouched] = useState(navigator.userActivation?.hasBeenActive ?? true);
  useEffect(() => {
    // After the click has been dealt with, so that it does what the button said.
    const note = (): void => void setTimeout(() => setTouched(true));
    for (const event of ["click", "keyup"]) addEventListener(event, note, { once: true });
  }, []);
  const on = settings.value.sound && touched;
  return (
    <button type="button" class="button" onClick={() => changeSettings({ sound: !on })}>
      {on ? text.mute : text.soundOn}
    </button>
  );
}

/** The sound for anyone, and the match for its host. */
export function ScreenControls(props: RoomProps): JSX.Element {
  const { match } = props.view;
  const { send, problem } = useCommands(props.room);
  const idle = !match || match.stage === "over";
  const controls = useRef<HTMLDivElement>(null);
  // So that one key goes on to the next word.
  useEffect(() => {
    if (match && match.heldAfter !== null)
      controls.current?.querySelector<HTMLElement>(".actions > .primary")?.focus();
  }, [match?.heldAfter]);
  return (
    <div ref={controls} class="screen-controls">
      {problem}
      {isHost(props) && !match && <PlaySwitch room={props.room} />}
      {isHost(props) && <MatchControls {...props} />}
      {isHost(props) && idle && (
        <button type="button" class="button primary" onClick={() => send({ type: "start" })}>
          {match ? matchText().rematch : lobbyText().start}
        </button>
      )}
      {isOwner(props) && match && idle && (
        <button type="button" class="button" onClick={() => send({ type: "open-lobby" })}>
          {matchText().changeSettings}
        </button>
      )}
      <SoundButton />
    </div>
  );
}
