import type { JSX } from "preact";
import type { ClientCommand } from "../../../protocol/connection-types.ts";
import { hostText } from "../../i18n/host.ts";
import { DialogButton } from "../../ui/Dialog.tsx";
import type { RoomProps } from "../live-room.ts";
import { useCommands } from "../use-commands.tsx";

/** The host's buttons for a running match. */
export function MatchControls(props: RoomProps & { onDone?: () => void }): JSX.Element | null {
  const text = hostText();
  const { match, paused } = props.view;
  const { send, problem } = useCommands(props.room);
  if (!match || match.stage === "over") return null;
  const button = (label: string, command: ClientCommand, primary = false): JSX.Element => (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      onClick={async () => (await send(command)) && props.onDone?.()}
    >
      {label}
    </button>
  );
  return (
    <>
      <div class="actions">
        {paused
          ? button(text.resume, { type: "resume" }, true)
          : button(text.pause, { type: "pause" })}
        {(match.endsInMs ?? match.closesInMs) !== null &&
          button(text.addMinute, { type: "add-time", ms: 60_000 })}
        {button(text.endWord, { type: "end-word" })}
        {/* The question closes when the stage changes, so that it never ends the next one. */}
        <DialogButton key={match.stage} label={text.endMatch}>
          {(close) => (
            <>
              <p>{match.stage === "regular" ? text.endMatchNote : text.endSuddenDeathNote}</p>
              {problem}
              <div class="actions">
                <button type="button" class="button" onClick={close}>
                  {text.playOn}
                </button>
                {button(text.endNow, { type: "end-match" }, true)}
              </div>
            </>
          )}
        </DialogButton>
      </div>
      {problem}
    </>
  );
}
