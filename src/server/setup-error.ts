/** Something about the machine or the flags that the person at the terminal can put right. */
export class SetupError extends Error {}

export function reasonOf(error: unknown): string {
  // A refused connection to a name with several addresses has its message one level down.
  const cause = error instanceof AggregateError ? error.errors[0] : error;
  return (cause instanceof Error ? cause.message : String(cause)).split("\n")[0] ?? "";
}
