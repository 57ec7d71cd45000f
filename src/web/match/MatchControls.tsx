import type { JSX } from "preact";
import type { ClientCommand } from "../../core/room/commands.ts";
import { hostText, matchText } from "../locales/room.ts";
import { Button, Link } from "../ui/Button.tsx";
import { ConfirmButton } from "../ui/Dialog.tsx";
import type { MatchProps, RoomProps } from "./room/live-room.ts";
import { isOwner } from "./room/live-room.ts";
import { useCommands } from "./room/use-commands.tsx";
/** A button that goes on where the match waits for the host. */
export function NextButton({ room, match }: Pick<MatchProps, "room" | "match">): JSX.Element {
  const { send, problem } = useCommands(room);
  return (
    <>
      <Button
        label={hostText().next}
        look="primary"
        disabled={match.heldAfter === null}
        onClick={() => send({ type: "next", wordNumber: match.heldAfter })}
      />
      {problem}
    </>
  );
}

/** The host's buttons for a running match. */
export function MatchControls(props: RoomProps & { onDone?: () => void }): JSX.Element | null {
  const text = hostText();
  const { room, view, onDone } = props;
  const { match, paused } = view;
  const { send, problem } = useCommands(room);
  if (!match || match.stage === "over") return null;
  const { stage, wordNumber, heldAfter } = match;
  const game = room.game.value;
  const waits =
    match.rules.waitForHost &&
    game.rules.waitForHost?.applies?.(view.settings, view.pack !== null) !== false;
  const endNote =
    match.rules.suddenDeath === "none"
      ? text.endMatchNote
      : `${text.endMatchNote} ${text.tiesGoOn}`;
  const act = async (command: ClientCommand): Promise<void> => {
    if (await send(command)) onDone?.();
  };
  const button = (
    label: string,
    command: ClientCommand,
    { primary = false, disabled = false } = {},
  ): JSX.Element => (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      disabled={disabled}
      onClick={() => act(command)}
    >
      {label}
    </button>
  );
  return (
    <>
      <div class="actions">
        {paused
          ? button(text.resume, { type: "resume" }, { primary: true })
          : button(text.pause, { type: "pause" })}
        {(match.endsInMs ?? match.closesInMs) !== null &&
          button(text.addMinute, { type: "add-time", ms: 60_000 })}
        {/* This and Next keep their places, so that a second click lands on no other button. */}
        {button(
          game.wording(match.rules).endWord,
          { type: "end-word", wordNumber },
          { disabled: heldAfter !== null },
        )}
        {/* The question closes when the stage changes, so that it never ends the next one. */}
        {isOwner(props) && (
          <ConfirmButton
            key={stage}
            label={text.endMatch}
            note={stage === "regular" ? endNote : text.endSuddenDeathNote}
            cancel={text.playOn}
            confirm={text.endNow}
            problem={problem}
            onConfirm={() => act({ type: "end-match", stage })}
          />
        )}
        {waits && <NextButton room={room} match={match} />}
      </div>
      {problem}
    </>
  );
}

export function ReportLink({ room, view }: RoomProps): JSX.Element {
  return (
    <Link label={matchText().report} href={`/r/${room.code}/report/${view.matchNumber}`} inNewTab />
  );
}
