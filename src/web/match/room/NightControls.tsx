import type { JSX } from "preact";
import { isUnderWay } from "../../../core/room/night/state.ts";
import { nightText } from "../../locales/night.ts";
import { hostText } from "../../locales/room.ts";
import { ConfirmButton } from "../../ui/Dialog.tsx";
import { isOwner, type RoomProps } from "./live-room.ts";
import { useCommands } from "./use-commands.tsx";

/** A game night needs nothing from its host, who may still skip a round or end it early. */
export function NightControls(props: RoomProps & { onDone?: () => void }): JSX.Element | null {
  const [text, host] = [nightText(), hostText()];
  const { night } = props.view;
  const { send, problem } = useCommands(props.room);
  if (!night || !isUnderWay(night) || !isOwner(props)) return null;
  const { step, stage, round } = night;
  const skip = async (): Promise<void> => {
    if (await send({ type: "skip-round", step })) props.onDone?.();
  };
  const end = async (): Promise<void> => {
    if (await send({ type: "end-night" })) props.onDone?.();
  };
  const asking = { cancel: host.playOn, problem };
  return (
    <>
      {/* The question closes with its round, so that it never skips the next one. */}
      <ConfirmButton
        key={`${step} ${stage}`}
        label={text.skip}
        note={`${round ? text.names[round] : ""}: ${text.skipNote}`}
        confirm={text.skipNow}
        onConfirm={skip}
        {...asking}
      />
      <ConfirmButton
        label={text.end}
        note={text.endNote}
        confirm={host.endNow}
        onConfirm={end}
        {...asking}
      />
    </>
  );
}
