import type { JSX } from "preact";
import type { ClientCommand } from "../../../core/room/commands.ts";
import { ROTATION } from "../../../core/room/night/programme.ts";
import { isUnderWay } from "../../../core/room/night/state.ts";
import { nightText } from "../../locales/night.ts";
import { hostText } from "../../locales/room.ts";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { isOwner, type RoomProps } from "./live-room.ts";
import { useCommands } from "./use-commands.tsx";

/** A game night needs nothing from its host, who may still skip a round, go to the final or end it. */
export function NightControls(props: RoomProps & { onDone?: () => void }): JSX.Element | null {
  const [text, host] = [nightText(), hostText()];
  const { night } = props.view;
  const { send, problem } = useCommands(props.room);
  if (!night || !isUnderWay(night) || !isOwner(props)) return null;
  const { step, stage, round } = night;
  const act = async (command: ClientCommand): Promise<void> => {
    if (await send(command)) props.onDone?.();
  };
  const note = `${round ? text.names[round] : ""}: ${text.skipNote}`;
  const asking = { cancel: host.playOn, problem };
  return (
    <>
      {/* The question closes with its round, so that it never skips the next one. */}
      <ConfirmButton
        key={`${step} ${stage}`}
        label={text.skip}
        note={note}
        confirm={text.skipNow}
        onConfirm={() => act({ type: "skip-round", step })}
        {...asking}
      />
      {round && ROTATION.includes(round) && (
        <ConfirmButton
          key={`final ${step} ${stage}`}
          label={text.toFinal}
          note={note}
          confirm={text.skipNow}
          onConfirm={() => act({ type: "go-to-final", step })}
          {...asking}
        />
      )}
      <ConfirmButton
        label={text.end}
        note={text.endNote}
        confirm={host.endNow}
        onConfirm={() => act({ type: "end-night" })}
        {...asking}
      />
    </>
  );
}
