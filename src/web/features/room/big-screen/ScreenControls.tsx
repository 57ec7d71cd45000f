import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isUnderWay } from "../../../../core/room/night/state.ts";
import { changeSettings, settings } from "../../../data/settings.ts";
import { nightText } from "../../../locales/night.ts";
import { lobbyText, matchText } from "../../../locales/room.ts";
import { MatchControls } from "../../../match/MatchControls.tsx";
import type { RoomProps } from "../../../match/room/live-room.ts";
import { isHost, isOwner, waitsForNext } from "../../../match/room/live-room.ts";
import { PlaySwitch } from "../../../match/room/PlaySwitch.tsx";
import { useCommands } from "../../../match/room/use-commands.tsx";
import { Button } from "../../../ui/Button.tsx";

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
    <Button label={on ? text.mute : text.soundOn} onClick={() => changeSettings({ sound: !on })} />
  );
}

/** The sound for anyone, and the match for its host. */
export function ScreenControls(props: RoomProps): JSX.Element {
  const { match, night } = props.view;
  const { send, problem } = useCommands(props.room);
  const idle = !isUnderWay(night) && (!match || match.stage === "over");
  const isOver = night ? night.stage === "over" : match !== null;
  const again = night ? nightText().again : matchText().rematch;
  const controls = useRef<HTMLDivElement>(null);
  // So that one key goes on to the next word.
  useEffect(() => {
    if (match && waitsForNext(match))
      controls.current?.querySelector<HTMLElement>(".actions > .primary")?.focus();
  }, [match?.heldAfter]);
  return (
    <div ref={controls} class="screen-controls">
      {problem}
      {isHost(props) && idle && !isOver && <PlaySwitch room={props.room} />}
      {isHost(props) && <MatchControls {...props} />}
      {isHost(props) && idle && (
        <Button
          label={isOver ? again : lobbyText().start}
          look="primary"
          onClick={() => send({ type: "start" })}
        />
      )}
      {isOwner(props) && isOver && idle && (
        <Button label={matchText().changeSettings} onClick={() => send({ type: "open-lobby" })} />
      )}
      <SoundButton />
    </div>
  );
}
