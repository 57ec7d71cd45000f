import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { hostText } from "../i18n/host.ts";
import { lobbyText } from "../i18n/lobby.ts";
import { setLastRoom } from "../storage/seats.ts";
import { DialogButton } from "../ui/Dialog.tsx";
import { Section } from "../ui/fields.tsx";
import { Page } from "../ui/Page.tsx";
import { isHost, type RoomProps } from "./live-room.ts";
import { Invite } from "./lobby/Invite.tsx";
import { PlaySwitch } from "./lobby/PlaySwitch.tsx";
import { RoomControls } from "./lobby/RoomControls.tsx";
import { Roster } from "./lobby/Roster.tsx";
import { MatchControls } from "./play/MatchControls.tsx";
import { useCommands } from "./use-commands.tsx";
import "./room-page.css";

interface RoomPageProps extends RoomProps {
  class?: string;
  status?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen in a room. Once the lobby is gone, its controls are in a dialog. */
export function RoomPage({ room, view, children, ...page }: RoomPageProps): JSX.Element {
  const props = { room, view };
  const tools = view.match && isHost(props) && (
    <DialogButton icon="crown" label={hostText().controls}>
      {(close) => (
        <>
          <MatchControls {...props} onDone={close} />
          <Roster {...props} />
          <RoomControls {...props} />
          <Invite {...props} />
        </>
      )}
    </DialogButton>
  );
  return (
    <Page
      {...page}
      title={lobbyText().room(room.code)}
      help={tools && page.status ? undefined : "match"}
      tools={tools}
      options={<SeatOptions {...props} />}
    >
      {children}
    </Page>
  );
}

export function Reconnecting({ room }: Pick<RoomProps, "room">): JSX.Element | null {
  return room.online.value ? null : <p class="reconnecting">{lobbyText().reconnecting}</p>;
}

function SeatOptions({ room }: RoomProps): JSX.Element {
  const text = lobbyText();
  const { route } = useLocation();
  const { send, problem } = useCommands(room);
  const leave = async (): Promise<void> => {
    await send({ type: "leave" });
    setLastRoom(null);
    route("/");
  };
  return (
    <Section title={text.room(room.code)}>
      <PlaySwitch room={room} />
      {problem}
      <button type="button" class="button" onClick={leave}>
        {text.leave}
      </button>
    </Section>
  );
}
