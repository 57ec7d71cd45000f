import { AsyncLocalStorage } from "node:async_hooks";

/** Whose daily shares a write counts against. */
export interface Payer {
  readonly network: string;
  readonly person?: string;
}

const context = new AsyncLocalStorage<Payer | undefined>();

/** All that the work stores is theirs, in whichever stream and however much later. */
export function paidBy<Result>(payer: Payer | undefined, work: () => Result): Result {
  return context.run(payer, work);
}

/** Undefined in the server's own chores. */
export function currentPayer(): Payer | undefined {
  return context.getStore();
}
