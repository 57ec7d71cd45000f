// `doedle admin` deletes in the database itself, and leaves a notice of each deletion for the server.

import { isRefusal } from "../../core/base/refusal.ts";
import type { Holdings } from "../people/removals.ts";
import { deleteRoom } from "../rooms/life.ts";
import type { Store } from "../store/store.ts";
import type { Happening, Kind } from "./journal.ts";

/** Its records are named "KIND:ID". */
const NOTICES = "operator";

export function leaveNotices(store: Store, deleted: readonly Happening[]): Promise<boolean> {
  return store.putRecords(
    NOTICES,
    deleted.map(({ kind, id }) => [`${kind}:${id}`, {}]),
  );
}

/** Closes what is still open, and logs each deletion. True if there were any. */
export async function takeNotices({ people: { services }, directory }: Holdings): Promise<boolean> {
  const { store, journal } = services;
  const names = await store.recordNames([NOTICES]);
  for (const name of names) {
    const [kind, id] = name.split(":") as [Kind, string];
    if (kind === "room") {
      const closed = await directory.call(id, "close");
      if (closed && isRefusal(closed) && closed.refused !== "no-such-room") continue;
      // It may have written a snapshot or a replay in its last moments.
      await deleteRoom(services, id);
    }
    await store.deleteRecord(NOTICES, name);
    store.noteDeletion();
    journal({ what: "deleted", kind, id, by: "operator" });
  }
  return names.length > 0;
}
