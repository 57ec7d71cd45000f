/**
 * For what shows only for a moment: the page itself notes it, however late the test looks. The
 * result waits until `read` has made something truthy of an element that matches, and gives that.
 */
export async function watchFor(page, selector, read = (element) => element.textContent) {
  const note = (selector, read) => ({
    seen: new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        const element = document.querySelector(selector);
        const reading = element && read(element);
        if (!reading) return;
        observer.disconnect();
        resolve(reading);
      });
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      observer.observe(document, all);
    }),
  });
  const watch = await page.evaluateHandle(`(${note})(${JSON.stringify(selector)}, ${read})`);
  return () => watch.evaluate(({ seen }) => seen);
}
