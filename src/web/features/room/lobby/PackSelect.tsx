import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Failure } from "../../../../protocol/failure.ts";
import { commonText } from "../../../locales/play.ts";
import { hostText } from "../../../locales/room.ts";
import type { RoomProps } from "../../../match/room/live-room.ts";
import { Link } from "../../../ui/Button.tsx";
import { Select } from "../../../ui/fields.tsx";
import { Problem } from "../../../ui/remote/Problem.tsx";
import { useFresh } from "../../../ui/use-fresh.ts";
import { findSource, ownParts, sendPack } from "../send-pack.ts";

/** Stands for the room's pack, which may have come from an earlier host's browser. */
const IN_USE = "in-use";

export function PackSelect({ room, view }: RoomProps): JSX.Element {
  const text = hostText();
  const [failure, setFailure] = useState<Failure | null>(null);
  // Packs are made in another tab, so that the host stays in the room.
  const [{ value: own = [] }] = useFresh(ownParts);

  const choose = async (id: string): Promise<void> => {
    const pack = own.find((pack) => pack.id === id);
    if (id !== IN_USE) setFailure(await sendPack(room.code, pack ?? null, room.game.value.id));
  };

  const options: [string, string][] = [["", text.noPack]];
  const inUse = view.pack && (findSource(own, view.pack.source)?.id ?? IN_USE);
  if (inUse === IN_USE) options.push([IN_USE, view.pack?.name || commonText().ownWords]);
  for (const { id, name } of own) options.push([id, name]);
  if (options.length === 1) {
    return (
      <div class="field wrapping">
        {text.pack}
        <Link label={commonText().packs} look="link" href="/packs" inNewTab />
      </div>
    );
  }
  return (
    <>
      <Select label={text.pack} value={inUse ?? ""} options={options} onChange={choose} />
      {view.pack && (
        <p class="muted">{room.game.value.wording(view.settings).packNote(view.pack.words)}</p>
      )}
      <Problem failure={failure} />
    </>
  );
}
