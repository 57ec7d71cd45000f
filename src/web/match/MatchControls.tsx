import type { JSX } from "preact";
import type { ClientCommand } from "../../core/room/commands.ts";
import { isUnderWay } from "../../core/room/night/state.ts";
import { partyText } from "../locales/night.ts";
import { hostText, matchText } from "../locales/room.ts";
import { Button, Link } from "../ui/Button.tsx";
import { ConfirmButton } from "../ui/ConfirmButton.tsx";
import type { MatchProps, RoomProps } from "./room/live-room.ts";
import { isOwner } from "./room/live-room.ts";
import { NightControls } from "./room/NightControls.tsx";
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

/** The host's buttons for a running match or game night. */
export function MatchControls(props: RoomProps & { onDone?: () => void }): JSX.Element | null {
  const text = hostText();
  const { room, view, onDone } = props;
  const { paused, night } = view;
  const match = view.match?.stage === "over" ? null : view.match;
  const { send, problem } = useCommands(room);
  if (!match && !isUnderWay(night)) return null;
  const act = async (command: ClientCommand): Promise<void> => {
    if (await send(command)) onDone?.();
  };
  return (
    <>
      <div class="actions">
        <Button
          label={paused ? text.resume : text.pause}
          look={paused ? "primary" : ""}
          onClick={() => act({ type: paused ? "resume" : "pause" })}
        />
        {match && <WordControls {...props} match={match} act={act} problem={problem} />}
        <NightControls {...props} />
      </div>
      {problem}
    </>
  );
}

function WordControls({
  act,
  problem,
  ...props
}: MatchProps & { act(command: ClientCommand): void; problem: JSX.Element }): JSX.Element {
  const [text, party] = [hostText(), partyText()];
  const { room, view, match } = props;
  const { wordNumber, heldAfter } = match;
  const stage = match.stage === "regular" ? match.stage : "sudden-death";
  const game = room.game.value;
  const waits =
    match.rules.waitForHost &&
    game.rules.waitForHost?.applies?.(view.settings, view.pack !== null) !== false;
  const endNote =
    match.rules.suddenDeath === "none"
      ? text.endMatchNote
      : `${text.endMatchNote} ${text.tiesGoOn}`;
  const asking = { cancel: text.playOn, problem };
  return (
    <>
      {!view.night && (match.endsInMs ?? match.closesInMs) !== null && (
        <Button label={text.addMinute} onClick={() => act({ type: "add-time", ms: 60_000 })} />
      )}
      {/* This and Next keep their places, so that a second click lands on no other button. */}
      {match.goesOnInMs === null ? (
        <Button
          label={game.wording(match.rules).endWord}
          disabled={heldAfter !== null}
          onClick={() => act({ type: "end-word", wordNumber })}
        />
      ) : (
        <Button label={text.next} onClick={() => act({ type: "next", wordNumber: heldAfter })} />
      )}
      {/* A question closes when its word or stage has passed, so that it never ends the next one. */}
      {game.canVeto?.(match) && (
        <ConfirmButton
          key={wordNumber}
          label={party.veto}
          note={party.vetoNote}
          confirm={party.vetoNow}
          onConfirm={() => act({ type: "veto", wordNumber })}
          {...asking}
        />
      )}
      {isOwner(props) && !view.night && (
        <ConfirmButton
          key={stage}
          label={text.endMatch}
          note={stage === "regular" ? endNote : text.endSuddenDeathNote}
          confirm={text.endNow}
          onConfirm={() => act({ type: "end-match", stage })}
          {...asking}
        />
      )}
      {waits && <NextButton room={room} match={match} />}
    </>
  );
}

export function ReportLink({ room, view }: RoomProps): JSX.Element {
  return (
    <Link label={matchText().report} href={`/r/${room.code}/report/${view.matchNumber}`} inNewTab />
  );
}
