import type { Failure } from "../../src/protocol/failure.ts";

/** What the server said of each move, to be held against what the store has. */
export class Ledger {
  readonly acknowledged = new Set<string>();
  readonly refused = new Set<string>();
  readonly lost = new Set<string>();
  readonly doubled = new Set<string>();
  /** Stored, although their sender was told that they were not. */
  readonly phantom = new Set<string>();

  /** "unreachable" promises nothing either way. */
  note(move: string, failure: Failure | null) {
    if (!failure) this.acknowledged.add(move);
    else if (failure.refused !== "unreachable") this.refused.add(move);
  }

  /** Play goes on meanwhile, so only what was acknowledged before the reading has to be in it. */
  async audit(readStored: () => Promise<string[]>) {
    const due = [...this.acknowledged];
    const stored = new Set<string>();
    for (const move of await readStored()) {
      if (stored.has(move)) this.doubled.add(move);
      if (this.refused.has(move)) this.phantom.add(move);
      stored.add(move);
    }
    for (const move of due) if (!stored.has(move)) this.lost.add(move);
  }
}
