import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Failure } from "../../../protocol/api.ts";
import { commonText } from "../../i18n/common.ts";
import { hostText } from "../../i18n/host.ts";
import { packs } from "../../storage/packs.ts";
import { Select } from "../../ui/fields.tsx";
import { useFresh } from "../../ui/use-fresh.ts";
import type { RoomProps } from "../live-room.ts";
import { Problem } from "../use-commands.tsx";
import { sendPack } from "./send-pack.ts";

/** Stands for the room's pack, which may have come from an earlier host's browser. */
const IN_USE = "in-use";

export function PackSelect({ room, view }: RoomProps): JSX.Element {
  const text = hostText();
  const [failure, setFailure] = useState<Failure | null>(null);
  // Packs are made in another tab, so that the host stays in the room.
  const [loaded] = useFresh(packs.all);
  const own = loaded.state === "ready" ? loaded.value : [];

  const choose = async (id: string): Promise<void> => {
    const pack = own.find((pack) => pack.id === id);
    if (id !== IN_USE) setFailure(await sendPack(room.code, room.token ?? "", pack ?? null));
  };

  const options: [string, string][] = [["", text.noPack]];
  if (view.pack) options.push([IN_USE, `${view.pack.name} (${view.pack.words})`]);
  for (const { id, name } of own) options.push([id, name]);
  if (options.length === 1) {
    return (
      <div class="field">
        {text.pack}
        <a class="link" href="/packs" target="_blank" rel="noopener">
          {commonText().packs}
        </a>
      </div>
    );
  }
  return (
    <>
      <Select
        label={text.pack}
        value={view.pack ? IN_USE : ""}
        options={options}
        onChange={choose}
      />
      {view.pack && <p class="muted">{text.packNote(view.pack.words)}</p>}
      <Problem failure={failure} />
    </>
  );
}
