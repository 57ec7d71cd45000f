import { refuse } from "../../core/base/refusal.ts";
import { isThere } from "../../core/class/class.ts";
import { MATCHES } from "../../core/games/list.ts";
import type { Answer } from "../../protocol/failure.ts";
import { classesIn } from "../classes/lessons.ts";
import { HomeworkStreams } from "../homework/streams.ts";
import { ArenaStreams } from "../ladder/arenas.ts";
import { LeagueStreams } from "../leagues/streams.ts";
import { createLog } from "../log.ts";
import { PeopleStreams } from "../people/streams.ts";
import { deleteRoom } from "../rooms/life.ts";
import { createServices } from "../services.ts";
import { type Place, visitStore } from "../store/open.ts";
import { Catalogue } from "./catalogue.ts";
import type { Happening, Journal } from "./journal.ts";
import type { Estate } from "./kinds.ts";
import { leaveNotice } from "./notices.ts";

/** The operator's way into the database. It writes as any process of a cluster would, but runs no rooms. */
export interface Office extends Estate {
  readonly catalogue: Catalogue;
  /** All that has been deleted so far. */
  readonly deleted: readonly Happening[];
}

/** Only a server can file a lesson's matches, so one that another class still has is left to it. */
async function endLesson(
  { services, classes }: HomeworkStreams,
  room: string,
): Answer<{ ok: true }> {
  if (!(await classesIn(classes, room))?.some(isThere)) await deleteRoom(services, room);
  else if (!(await leaveNotice(services.store, "lesson", room))) return refuse("not-saved");
  return { ok: true };
}

export async function withOffice<Result>(
  place: Place,
  work: (office: Office) => Promise<Result>,
): Promise<Result> {
  const log = createLog("silent");
  const store = await visitStore(place, log);
  const deleted: Happening[] = [];
  const notices: Promise<boolean>[] = [];
  const journal: Journal = (happening) => {
    if (happening.what !== "deleted") return;
    deleted.push(happening);
    notices.push(leaveNotice(store, happening.kind, happening.id));
  };
  const services = { ...createServices(MATCHES, store, log), journal };
  const homework = new HomeworkStreams(services);
  const estate: Estate = {
    homework,
    people: new PeopleStreams(services),
    leagues: new LeagueStreams(services),
    arenas: new ArenaStreams(services),
    directory: { endLesson: (room) => endLesson(homework, room) },
  };
  try {
    return await work({ ...estate, catalogue: new Catalogue(estate), deleted });
  } finally {
    await Promise.all(notices);
    await store.close();
  }
}
