import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OwnPhrase } from "../../../../core/games/wheel/match/view.ts";
import { partyText } from "../../../locales/night.ts";
import { MatchPage, standstillOf } from "../../../match/MatchPage.tsx";
import { ownStanding, sendMove, waitingNote } from "../../../match/room/live-room.ts";
import { Name } from "../../../match/room/Name.tsx";
import { ReactionBar } from "../../../match/room/Reactions.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Alert, Form, TextField } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { TurnClock } from "./Stage.tsx";
import type { WheelProps } from "./story.ts";
import "./writing.css";

/** A guest's phone while the phrases are written. */
export function Writing(props: WheelProps): JSX.Element {
  const { room, view } = props;
  const own = ownStanding(room);
  const { sent } = (room.seat.value ?? {}) as OwnPhrase;
  const note = own?.playing ? waitingNote(props) : partyText().onPhones;
  return (
    <MatchPage {...props} hasBoard counters={<TurnClock {...props} />}>
      <div class="writing stack">
        {own?.board === "none" ? (
          <p role="status">{note}</p>
        ) : (
          <PhraseForm {...props} sent={sent} />
        )}
        <Writers {...props} />
        {sent && <ReactionBar room={room} view={view} />}
      </div>
    </MatchPage>
  );
}

function PhraseForm({ sent, ...props }: WheelProps & OwnPhrase): JSX.Element {
  const text = partyText();
  const [draft, setDraft] = useState(sent ?? { text: "", clue: "" });
  const [isChanged, setChanged] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const change = (changes: Partial<typeof draft>): void => {
    setDraft({ ...draft, ...changes });
    setChanged(true);
  };
  const send = async (): Promise<void> => {
    const reason = await sendMove(props, 0, { type: "write", ...draft });
    setRefusal(reason);
    setChanged(reason !== null);
  };
  const problem = standstillOf(props) ?? refusal;
  const isSent = sent && !isChanged;
  return (
    <Form class="card" onSubmit={send}>
      <h2>{text.write}</h2>
      <TextField
        label={text.phrase}
        value={draft.text}
        maxLength={200}
        onChange={(text) => change({ text })}
      />
      <TextField
        label={text.clue}
        value={draft.clue}
        maxLength={200}
        onChange={(clue) => change({ clue })}
      />
      {problem && <Alert text={problem} />}
      {!isSent && <Button label={text.send} look="primary" type="submit" />}
      <p class="muted" role="status">
        {isSent ? text.sent : text.writeNote}
      </p>
    </Form>
  );
}

/** Who has sent theirs. */
export function Writers({ room }: WheelProps): JSX.Element {
  const writers = room.standings.value.filter(({ board, bot }) => board !== "none" && !bot);
  const done = writers.filter(({ board }) => board === "solved");
  return (
    <section class="writers">
      <h2>{partyText().sentCount(done.length, writers.length)}</h2>
      <ul>
        {writers.map((writer) => (
          <li key={writer.seat} data-board={writer.board}>
            <Icon name={writer.board === "solved" ? "check" : "edit"} />
            <Name of={writer} />
          </li>
        ))}
      </ul>
    </section>
  );
}
