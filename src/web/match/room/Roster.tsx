import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SEEN_WHOLE } from "../../../core/room/limits.ts";
import { isInRoom } from "../../../core/room/survey.ts";
import type { Standing } from "../../../core/room/view.ts";
import { hostText, lobbyText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { Section } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useLongList } from "../../ui/use-long-list.tsx";
import { ShowEveryone } from "./everyone.tsx";
import type { RoomProps } from "./live-room.ts";
import { isOwner } from "./live-room.ts";
import { MemberDialog } from "./MemberDialog.tsx";
import { Name, nameInWords } from "./Name.tsx";
import { useCommands } from "./use-commands.tsx";
import "./roster.css";

/** Who is in the room. The host taps a name to rename, remove or promote its owner. */
export function Roster(props: RoomProps): JSX.Element {
  const text = lobbyText();
  const { room, view } = props;
  const [chosen, setChosen] = useState<number | null>(null);
  // In a long list, one's own name and team come first.
  const isLong = room.overview.value.here > MAX_SEEN_WHOLE;
  const rankOf = ({ seat, team }: Standing): number =>
    isLong && seat === room.seat.value?.seat ? -2 : team;
  const members = room.standings.value.filter(isInRoom).sort((a, b) => rankOf(a) - rankOf(b));
  const managed = members.find(({ seat }) => seat === chosen);
  const { here } = room.overview.value;
  const { shown, search, more } = useLongList(
    members,
    ({ name }) => name,
    ({ seat }) => seat === room.seat.value?.seat,
  );
  const hosting = isOwner(props);

  const chip = (member: Standing): JSX.Element => {
    const notes = [
      member.seat === room.seat.value?.seat && member.name !== text.you && text.you,
      member.bot && text.levels[member.bot],
      member.device !== member.seat && text.sharesDevice,
      !member.playing && text.watching,
      member.presence !== "online" && text.offline,
    ].filter(Boolean);
    const content = (
      <>
        {member.seat === view.host && (
          <span class="roster-crown" role="img" aria-label={text.host}>
            <Icon name="crown" />
          </span>
        )}
        <Name of={member} />
        {notes.length > 0 && <small>{notes.join(", ")}</small>}
      </>
    );
    const title = hostText().manage(nameInWords(member));
    return (
      <li key={member.seat} data-presence={member.presence}>
        {hosting ? (
          <button type="button" title={title} onClick={() => setChosen(member.seat)}>
            {content}
          </button>
        ) : (
          <span>{content}</span>
        )}
      </li>
    );
  };

  return (
    <div class="stack">
      <h2>{text.here(here)}</h2>
      {search}
      <ul class="roster">{shown.map(chip)}</ul>
      {more}
      <ShowEveryone room={room} count={here} />
      {hosting && <Removed room={room} />}
      {hosting && managed && (
        <MemberDialog {...props} member={managed} onClose={() => setChosen(null)} />
      )}
    </div>
  );
}

/** Those who were kicked, each with the way back. */
function Removed({ room }: Pick<RoomProps, "room">): JSX.Element | null {
  const text = hostText();
  const { send, problem } = useCommands(room);
  const kicked = room.standings.value.filter(({ presence, bot }) => presence === "kicked" && !bot);
  if (kicked.length === 0) return null;
  return (
    <Section title={text.removed}>
      {kicked.map((member) => (
        <div key={member.seat} class="field">
          <Name of={member} />
          <Button
            label={text.letBack}
            look="link"
            aria-label={`${text.letBack}: ${member.name}`}
            onClick={() => send({ type: "let-back", seat: member.seat })}
          />
        </div>
      ))}
      {problem}
    </Section>
  );
}
