import type { MatchForms } from "../core/match/form.ts";
import type { Log } from "./log.ts";
import type { Metrics } from "./metrics.ts";
import type { Store } from "./store/store.ts";

/** What every part of the server may use. */
export interface Services {
  readonly games: MatchForms;
  readonly store: Store;
  readonly log: Log;
  readonly metrics: Metrics | null;
}
