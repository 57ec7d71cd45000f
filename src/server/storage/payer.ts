import { AsyncLocalStorage } from "node:async_hooks";

/** Whose daily shares a write counts against. */
export interface Payer {
  readonly network: string;
  readonly person?: string;
}

const context = new AsyncLocalStorage<Payer | undefined>();

let working = 0;

/**
 * All that the work stores is theirs, in whichever stream. Before Node 24, following it slows down
 * every promise in the process, so the context is on only while such work runs. Moves do without it.
 */
export async function paidBy<Result>(
  payer: Payer | undefined,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  working++;
  try {
    return await context.run(payer, work);
  } finally {
    if (--working === 0) context.disable();
  }
}

/** For work that outlasts the request that has set it going. */
export function unpaid(work: () => unknown): void {
  context.run(undefined, work);
}

/** Undefined in the server's own chores. */
export function currentPayer(): Payer | undefined {
  return context.getStore();
}
