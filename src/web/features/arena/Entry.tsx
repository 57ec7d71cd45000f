import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import { nameIfUnnamed } from "../../data/person/device.ts";
import { settings } from "../../data/settings.ts";
import { arenaText, ladderText } from "../../locales/ladder.ts";
import { failureText, lobbyText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { api } from "../../ui/remote/api.ts";
import { Problem } from "../../ui/remote/Problem.tsx";
import { useRequest } from "../../ui/remote/requests.tsx";
import { useAddress } from "../../ui/use-address.ts";
import { Searching, useEnterDuel, useSeek } from "../ladder/index.ts";
import type { LiveArena } from "./use-arena.ts";

interface EntryProps {
  arena: LiveArena;
  onChange(): void;
}

/** The viewer's own part: joining, waiting for a rival, pausing. `?play` in the address is what keeps them playing. */
export function Entry({ arena, onChange }: EntryProps): JSX.Element {
  const text = arenaText();
  const { code, stage, you } = arena;
  const setAddress = useAddress();
  const enter = useEnterDuel();
  const hasJoined = arena.table.some(({ isYou }) => isYou);
  const isReady = "play" in useLocation().query && hasJoined;
  const failure = useSeek(isReady && stage === "on" ? code : null, () => api().arenas.seek(code));
  const { room } = you;
  const play = (): void => setAddress({ play: "1" });
  const joined = (): void => {
    play();
    onChange();
  };

  if (room && !(isReady && stage === "on"))
    return (
      <Button label={ladderText().backToMatch} look="primary large" onClick={() => enter(room)} />
    );
  if (stage === "closing") return <p>{text.closingNote}</p>;
  if (!you.mayPlay) return <p>{failureText()["arena-members-only"]}</p>;
  if (!hasJoined) return <JoinForm arena={arena} onChange={joined} />;
  if (!isReady)
    return (
      <>
        {stage === "on" && <p>{text.pausedNote}</p>}
        <Button label={text.play} look="primary large" onClick={play} />
      </>
    );
  return (
    <>
      {stage === "on" ? (
        <Searching title={ladderText().looking} />
      ) : (
        <p role="status">{text.readyNote}</p>
      )}
      <Problem failure={failure?.refused === "arena-not-on" ? null : failure} />
      <Button label={text.pause} onClick={() => setAddress({ play: null })} />
    </>
  );
}

function JoinForm({ arena, onChange }: EntryProps): JSX.Element {
  const [name, setName] = useState(arena.you.name || settings.peek().name);
  const { run, problem } = useRequest();
  const join = async (): Promise<void> => {
    if (!(await run(() => api().arenas.join(arena.code, { name })))) return;
    nameIfUnnamed(name);
    onChange();
  };
  return (
    <Form onSubmit={join}>
      <TextField
        label={lobbyText().name}
        value={name}
        maxLength={MAX_NAME_LENGTH}
        onChange={setName}
      />
      {problem}
      <Button label={lobbyText().join} look="primary large" type="submit" />
      <small class="muted">{arenaText().joinNote}</small>
    </Form>
  );
}
