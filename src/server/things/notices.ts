// `doedle admin` deletes in the database itself, and leaves notices for what only a server can do.

import { isRefusal } from "../../core/base/refusal.ts";
import type { Holdings } from "../people/removals.ts";
import { deleteRoom } from "../rooms/life.ts";
import type { Store } from "../store/store.ts";
import type { Kind } from "./journal.ts";

/** Its records are named "SUBJECT:ID". */
const NOTICES = "operator";

/** Something of that kind has been deleted, or a lesson is to be ended. */
type Subject = Kind | "lesson";

export function leaveNotice(store: Store, subject: Subject, id: string): Promise<boolean> {
  return store.putRecords(NOTICES, [[`${subject}:${id}`, {}]]);
}

/** False if it has to be tried again. */
async function actOn(
  { people: { services }, directory }: Holdings,
  subject: Subject,
  id: string,
): Promise<boolean> {
  if (subject === "lesson") return !isRefusal(await directory.endLesson(id));
  if (subject === "room") {
    const closed = await directory.call(id, "close");
    if (closed && isRefusal(closed) && closed.refused !== "no-such-room") return false;
    // It may have written a snapshot or a replay in its last moments.
    await deleteRoom(services, id);
  }
  services.store.noteDeletion();
  services.journal({ what: "deleted", kind: subject, id, by: "operator" });
  return true;
}

/** True if there were any. The command may have been cut short, so a sweep is then due. */
export async function takeNotices(all: Holdings): Promise<boolean> {
  const { store } = all.people.services;
  const names = await store.recordNames([NOTICES]);
  for (const name of names) {
    const [subject, id] = name.split(":") as [Subject, string];
    if (await actOn(all, subject, id)) await store.deleteRecord(NOTICES, name);
  }
  return names.length > 0;
}
