const checks: (() => boolean)[] = [];

/** Whatever keeps something only in this page's memory says so here, and so holds off an update. */
export function guardUnsaved(hasUnsaved: () => boolean): void {
  checks.push(hasUnsaved);
}

export function reloadWouldLose(): boolean {
  return checks.some((hasUnsaved) => hasUnsaved());
}
