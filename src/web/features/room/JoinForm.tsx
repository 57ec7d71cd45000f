import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isRefusal } from "../../../core/base/refusal.ts";
import { findNameFault } from "../../../core/room/names.ts";
import { cleanText } from "../../../core/words/clean.ts";
import type { RoomInfo } from "../../../protocol/answers.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { HERE, local } from "../../data/local.ts";
import { isShared } from "../../data/person/device.ts";
import type { Place } from "../../data/person/places.ts";
import { actAs, claim, isSameName, placesHere } from "../../data/person/places.ts";
import { settings } from "../../data/settings.ts";
import { oldTokens } from "../../data/upgrade/credentials.ts";
import { isolate } from "../../locales/format.ts";
import { lessonText, lobbyText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { api } from "../../ui/remote/api.ts";
import { CodeTiles } from "../../ui/remote/CodeTiles.tsx";
import { Problem } from "../../ui/remote/Problem.tsx";
import { useRequest } from "../../ui/remote/requests.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { LessonDoor } from "./LessonDoor.tsx";
import { RoomClosed } from "./RoomClosed.tsx";
import "./entrance.css";

/** What the visitor has come with. */
export interface Arrival {
  /** From the entrance, where it was typed along with the code. */
  readonly name?: string;
  /** From a host's link of an earlier release. */
  readonly token?: string;
  readonly failure?: Failure;
}

interface JoinFormProps {
  code: string;
  arrival: Arrival;
  onJoin: (profile: string, name: string) => void;
}

async function lookUp(
  code: string,
  { token }: Arrival,
): Promise<{ info: RoomInfo | Failure; places: Place[] }> {
  const info = await api().rooms.info(code);
  const unclaimed = [...oldTokens("people", code), ...(token ? [token] : [])];
  return {
    info,
    places: isRefusal(info) ? [] : await placesHere(unclaimed, ({ rooms }) => rooms.info(code)),
  };
}

export function JoinForm({ code, arrival, onJoin }: JoinFormProps): JSX.Element {
  const text = lobbyText();
  const [looking] = useState(() => lookUp(code, arrival));
  const loaded = useLoaded(code, () => looking);
  const { info, places: people = [] } = loaded.value ?? {};
  const [typed, setName] = useState(arrival.name);
  const own = people.find(({ profile }) => profile === HERE);
  const name = typed ?? (own ? "" : settings.value.name);
  const { run, problem } = useRequest();
  const door = info && !isRefusal(info) ? info.door : undefined;

  const hasSeat = async (): Promise<boolean> =>
    (await looking).places.some(({ profile }) => profile === HERE);
  const goOnAs = async (place: Place): Promise<void> => {
    const claimed = await run(async () => claim(place, await hasSeat()));
    if (claimed) onJoin(claimed.profile, place.name);
  };
  const join = async (): Promise<void> => {
    const known = (await looking).places.find((place) => isSameName(place.name, name));
    if (known) return goOnAs(known);
    const chosen = await run<{ profile: string }>(async () => {
      const isSomeoneElse = await hasSeat();
      // The room judges a name too, but only once the new person has been made.
      const fault = isSomeoneElse && findNameFault(cleanText(name));
      return fault || actAs(name, isSomeoneElse, async () => ({}));
    });
    if (chosen) onJoin(chosen.profile, name);
  };
  useEffect(() => {
    if (loaded.state !== "ready") return;
    // A seat from before an upgrade has become this person's while the room was looked up.
    const hadSeat = !arrival.name && local("seated").get(code);
    // A pupil is asked who they are only where it could be someone else.
    const isPupil =
      door &&
      (arrival.name ? isSameName(arrival.name, own?.name ?? "") : !isShared() && door.length === 0);
    const isDuel = info && !isRefusal(info) && info.isDuel;
    const wasHere = !arrival.failure && (hadSeat || isPupil || isDuel);
    const expected = people.find(({ token, profile }) =>
      arrival.token ? token === arrival.token : wasHere && profile === HERE,
    );
    if (expected) void goOnAs(expected);
    else if (arrival.name && people.length === 0 && !door) void join();
  }, [loaded.state]);

  if (
    info &&
    isRefusal(info) &&
    (info.refused === "no-such-room" || info.refused === "no-server")
  ) {
    return <RoomClosed reason={info.refused} />;
  }
  const goOnButton = (place: Place): JSX.Element => (
    <Button
      label={text.goOnAs(isolate(place.name))}
      look={door && place === own ? "primary large" : ""}
      key={place.token}
      onClick={() => goOnAs(place)}
    />
  );
  if (door)
    return (
      <section class="card stack entrance invitation">
        <h2>{lessonText().invited}</h2>
        {people.map(goOnButton)}
        {own && <p class="muted">{text.someoneElse}</p>}
        {problem}
        <LessonDoor code={code} onJoin={onJoin} />
      </section>
    );
  const nicknames = info && !isRefusal(info) && info.nicknames;
  return (
    <Form class="card entrance invitation" onSubmit={join}>
      <h2>{text.invited}</h2>
      <CodeTiles code={code} />
      {own && goOnButton(own)}
      {own && <p class="muted">{text.someoneElse}</p>}
      <TextField label={text.name} value={name} onChange={setName} />
      {nicknames && <p class="muted">{text.nicknameNote}</p>}
      <Problem failure={arrival.failure ?? null} />
      {problem}
      <Button label={text.join} look="primary large" type="submit" />
      {people.filter((place) => place !== own).map(goOnButton)}
    </Form>
  );
}
