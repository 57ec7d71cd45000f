import type { MatchForms } from "../core/match/form.ts";
import type { Log } from "./log.ts";
import type { Metrics } from "./metrics.ts";
import { Budget } from "./storage/budget.ts";
import type { Store } from "./store/store.ts";
import { createJournal, type Journal } from "./things/journal.ts";

/** What every part of the server may use. */
export interface Services {
  readonly games: MatchForms;
  readonly store: Store;
  readonly log: Log;
  readonly metrics: Metrics | null;
  readonly budget: Budget;
  readonly journal: Journal;
  /** How users reach whoever runs the server. */
  readonly contact?: string;
}

export function createServices(
  games: MatchForms,
  store: Store,
  log: Log,
  metrics: Metrics | null = null,
): Services {
  const [budget, journal] = [new Budget(store), createJournal(log, metrics)];
  return { games, store, log, metrics, budget, journal };
}
