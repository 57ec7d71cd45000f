import { signal } from "@preact/signals";

export type StorageProblem = "full" | "blocked" | "damaged";

/** The game plays on through any of these, and the page says so. */
export const storageProblem = signal<StorageProblem | null>(null);

export function reportFailure(error: unknown): void {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  storageProblem.value = full ? "full" : "blocked";
}
