import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { DuelView } from "../../../core/room/duel/state.ts";
import { isUnderWay } from "../../../core/room/night/state.ts";
import { isInRoom } from "../../../core/room/survey.ts";
import type { RoomView } from "../../../core/room/view.ts";
import { local } from "../../data/local.ts";
import { setLastRoom } from "../../data/seats.ts";
import { duelText, ladderText } from "../../locales/ladder.ts";
import { hostText, lobbyText } from "../../locales/room.ts";
import { Banner } from "../../ui/Banner.tsx";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { DialogButton } from "../../ui/Dialog.tsx";
import { Section } from "../../ui/fields.tsx";
import { Steps } from "../../ui/HelpSteps.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { explainFailure } from "../../ui/remote/failures.ts";
import { MatchControls } from "../MatchControls.tsx";
import { ladderRoute } from "./duel-routes.ts";
import { Invite } from "./Invite.tsx";
import { isHost, isOwner, type RoomProps, runsByItself } from "./live-room.ts";
import { PlaySwitch } from "./PlaySwitch.tsx";
import { RoomControls } from "./RoomControls.tsx";
import { Roster } from "./Roster.tsx";
import { useCommands } from "./use-commands.tsx";
import "../../ui/held.css";
import "./room-page.css";

interface RoomPageProps extends RoomProps {
  class?: string;
  status?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen in a room. Once the lobby is gone, its controls are in a dialog. */
export function RoomPage({ room, view, children, ...page }: RoomPageProps): JSX.Element {
  const props = { room, view };
  const { Help } = room.game.value;
  const hostTools = (view.match || isUnderWay(view.night)) && isHost(props) && (
    <DialogButton icon="crown" label={hostText().controls}>
      {(close) => (
        <>
          <MatchControls {...props} onDone={close} />
          <Roster {...props} />
          {isOwner(props) && <RoomControls {...props} />}
          <Invite {...props} />
        </>
      )}
    </DialogButton>
  );
  const { duel } = view;
  const tools = duel ? !duel.outcome && <GiveUp room={room} /> : hostTools;
  return (
    <Page
      {...page}
      title={titleOf(props)}
      back={duel ? wayOut(view, duel) : undefined}
      help={
        tools && page.status ? undefined : duel ? <Steps steps={ladderText().rules} /> : <Help />
      }
      language={view.match?.rules.language}
      tools={tools}
      banner={
        <>
          <Undelivered room={room} />
          {view.hostAbsence === "left" && runsByItself(view) && <HostLeft />}
        </>
      }
      options={!duel && <SeatOptions {...props} />}
    >
      {children}
      {view.night && view.paused && isHost(props) && (
        <div class="held card">
          <Button
            label={hostText().resume}
            look="primary"
            onClick={() => room.send({ type: "resume" })}
          />
        </div>
      )}
    </Page>
  );
}

function titleOf({ room, view: { duel } }: RoomProps): string {
  if (!duel) return lobbyText().room(room.code);
  return duel.counts ? duelText().title : duelText().friendly;
}

/** Leaving a rated match loses it, so it has no way out but one that asks first. */
function wayOut(view: RoomView, { outcome, arena }: DuelView): string | null {
  if (!outcome) return null;
  return arena ? `/a/${arena}` : ladderRoute(view);
}

function GiveUp({ room }: Pick<RoomProps, "room">): JSX.Element {
  const text = duelText();
  const { send, problem } = useCommands(room);
  return (
    <ConfirmButton
      icon="close"
      label={text.giveUp}
      note={text.giveUpNote}
      cancel={hostText().playOn}
      confirm={text.giveUpNow}
      problem={problem}
      onConfirm={() => send({ type: "play", playing: false })}
    />
  );
}

/** Where the room waits for its host, the page itself says so. */
function HostLeft(): JSX.Element | null {
  const [closed, setClosed] = useState(false);
  return closed ? null : (
    <Banner onClose={() => setClosed(true)}>{hostText().hostLeftInPlay}</Banner>
  );
}

function Undelivered({ room: { undelivered, game } }: Pick<RoomProps, "room">): JSX.Element | null {
  if (!undelivered.value) return null;
  const { move, failure } = undelivered.value;
  const close = (): void => {
    undelivered.value = null;
  };
  return (
    <Banner
      onClose={close}
    >{`${game.value.describeLostMove(move)} ${game.value.explain(failure) ?? explainFailure(failure)}`}</Banner>
  );
}

export function Reconnecting({ room }: Pick<RoomProps, "room">): JSX.Element | null {
  return room.online.value ? null : <p class="reconnecting">{lobbyText().reconnecting}</p>;
}

function SeatOptions({ room, view }: RoomProps): JSX.Element {
  const [text, host] = [lobbyText(), hostText()];
  const { route } = useLocation();
  const { send, problem } = useCommands(room, text.notLeft);
  const leave = async (): Promise<void> => {
    if (!(await send({ type: "leave" }))) return;
    local("seated").remove(room.code);
    setLastRoom(null);
    route("/");
  };
  const hasCompany = room.standings.value.some(
    (member) => isInRoom(member) && !member.bot && member.device !== view.owner,
  );
  return (
    <Section title={text.room(room.code)}>
      <PlaySwitch room={room} />
      {problem}
      {isOwner({ room, view }) && hasCompany ? (
        <ConfirmButton
          label={text.leave}
          note={view.waitsForOwner ? host.leaveWaits : host.leavePasses}
          confirm={host.leaveNow}
          problem={problem}
          onConfirm={leave}
        />
      ) : (
        <Button label={text.leave} onClick={leave} />
      )}
    </Section>
  );
}
