const FIELDS = "input, label, select, textarea";
/** Not every browser counts taps as it counts clicks. */
const DOUBLE_TAP = { ms: 350, pixels: 30 };

/**
 * The second click of a double click lands on whatever the first has put there: the next item, the
 * opposite button, a dialog's backdrop. So it is dropped, unless both fall within one element that
 * is marked `data-repeats`, as a keyboard is.
 */
export function dropDoubleTaps(): void {
  let first: { event: MouseEvent; repeating: Element | null } | null = null;
  let byTouch = false;
  const follows = (event: MouseEvent, before: MouseEvent): boolean =>
    byTouch &&
    event.detail > 0 &&
    event.timeStamp - before.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(event.x - before.x, event.y - before.y) < DOUBLE_TAP.pixels;
  const onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    const repeating = target.closest("[data-repeats]");
    if (!first || (event.detail <= 1 && !follows(event, first.event))) first = { event, repeating };
    else if (!target.closest(FIELDS) && !(repeating && repeating === first.repeating)) {
      event.stopImmediatePropagation();
      event.preventDefault();
    }
  };
  const onPress = ({ pointerType }: PointerEvent): void => {
    byTouch = pointerType === "touch";
  };
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
