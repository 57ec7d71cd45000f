import { MATCHES } from "../../core/games/list.ts";
import { HomeworkStreams } from "../homework/streams.ts";
import { ArenaStreams } from "../ladder/arenas.ts";
import { LeagueStreams } from "../leagues/streams.ts";
import { createLog } from "../log.ts";
import { PeopleStreams } from "../people/streams.ts";
import { deleteRoom } from "../rooms/life.ts";
import { createServices, type Services } from "../services.ts";
import { type Place, visitStore } from "../store/open.ts";
import { Catalogue } from "./catalogue.ts";
import type { Happening } from "./journal.ts";
import type { Estate } from "./kinds.ts";
import { leaveNotices } from "./notices.ts";

/** The operator's way into the database. It writes as any process of a cluster would, but runs no rooms. */
export interface Office extends Estate {
  readonly catalogue: Catalogue;
  /** All that has been deleted so far. */
  readonly deleted: readonly Happening[];
}

export async function withOffice<Result>(
  place: Place,
  work: (office: Office) => Promise<Result>,
): Promise<Result> {
  const log = createLog("silent");
  const store = await visitStore(place, log);
  const deleted: Happening[] = [];
  const services: Services = {
    ...createServices(MATCHES, store, log),
    journal: (happening) => happening.what === "deleted" && deleted.push(happening),
  };
  const estate: Estate = {
    people: new PeopleStreams(services),
    homework: new HomeworkStreams(services),
    leagues: new LeagueStreams(services),
    arenas: new ArenaStreams(services),
    // Here a lesson ends only with its class, so there is no markbook left to file it in.
    directory: { endLesson: (code) => deleteRoom(services, code).then(() => ({ ok: true })) },
  };
  try {
    return await work({ ...estate, catalogue: new Catalogue(estate), deleted });
  } finally {
    await leaveNotices(store, deleted);
    await store.close();
  }
}
