import type { Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";

/** What people make on a server, and its operator can list and delete. */
export const KINDS = ["room", "homework", "class", "league", "arena", "person"] as const;
export type Kind = (typeof KINDS)[number];

export interface Happening {
  readonly what: "made" | "deleted";
  readonly kind: Kind;
  /** A code, or a person's id. */
  readonly id: string;
  readonly by?: "operator";
}

export type Journal = (happening: Happening) => void;

/** The operator knows a person by the start of their id. No other code is that long. */
const PERSON_CODE_LENGTH = 16;
export const codeOf = (id: string): string => id.slice(0, PERSON_CODE_LENGTH);

export function createJournal(log: Log, metrics: Metrics | null): Journal {
  return ({ what, kind, id, by }) => {
    log.info({ kind, code: codeOf(id), by }, `${kind} ${what}`);
    metrics?.countThing(what, kind);
  };
}
