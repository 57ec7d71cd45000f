import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { matchText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import type { LiveRoom } from "./live-room.ts";

/** While it is shown, a hall sends everyone's standing. */
export function Everyone({
  room,
  children,
}: {
  room: LiveRoom;
  children?: ComponentChildren;
}): JSX.Element {
  useEffect(() => {
    room.followAll(true);
    return () => room.followAll(false);
  }, [room]);
  return <>{children}</>;
}

/** In a hall, the way from a short list to the whole one. */
export function ShowEveryone({
  room,
  count,
}: {
  room: LiveRoom;
  count: number;
}): JSX.Element | null {
  const [asked, setAsked] = useState(false);
  if (asked) return <Everyone room={room} />;
  if (room.overview.value.isWhole) return null;
  return <Button label={matchText().showAll(count)} look="link" onClick={() => setAsked(true)} />;
}
