// Back closes a dialog. The first dialog on a page adds an entry to the history, which later ones
// reuse: taking it away again could race with a link that the dialog has just followed.

const open: (() => void)[] = [];
/** The address of the entry under the added one. */
let below: string | undefined;
let returning = false;

function onBack(event: PopStateEvent): void {
  const isOurs = !returning && location.href === below && !event.state?.below;
  returning = false;
  if (!isOurs) return;
  // The router must not see it, since the page stays as it is.
  event.stopImmediatePropagation();
  const close = open.at(-1);
  if (close) {
    close();
    returning = true;
  } else below = undefined;
  history.go(close ? 1 : -1);
}

/** Call it before the router starts, which must hear of Back only after this. */
export function letBackCloseDialogs(): void {
  addEventListener("popstate", onBack);
}

/** Returns a function to call once the dialog has closed. */
export function closeOnBack(close: () => void): () => void {
  if (!history.state?.below) history.pushState({ ...history.state, below: location.href }, "");
  below = history.state.below;
  open.push(close);
  return () => void open.splice(open.indexOf(close), 1);
}
