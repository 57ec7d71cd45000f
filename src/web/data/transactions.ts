import type { UseStore } from "idb-keyval";

const running = new Set<IDBTransaction>();
/** Set anew each time that the page is put away. It resolves once the page is shown again. */
let shownAgain: Promise<unknown> | undefined;

globalThis.addEventListener?.("pagehide", ({ persisted }) => {
  if (!persisted) return;
  shownAgain = new Promise((resolve) => addEventListener("pageshow", resolve));
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It is being committed, which needs nothing more from this page.
    }
  }
});

/**
 * WebKit freezes a page for its Back button with its transactions open, and they then block every other
 * page's writes. So a page that is put away breaks its work off and begins none, until it is shown again.
 */
export function whileShown(withStore: UseStore): UseStore {
  return async (mode, work) => {
    for (;;) {
      const before = shownAgain;
      await before;
      try {
        return await withStore(mode, (store) => {
          const { transaction } = store;
          running.add(transaction);
          for (const end of ["complete", "abort"])
            transaction.addEventListener(end, () => running.delete(transaction));
          if (shownAgain !== before) transaction.abort();
          return work(store);
        });
      } catch (error) {
        if (shownAgain === before) throw error;
      }
    }
  };
}
