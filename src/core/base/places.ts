/** Sorts the best to the front. Those whom `compare` cannot tell apart share a place: 1, 2, 2, 4. */
export function withPlaces<Line>(
  lines: readonly Line[],
  compare: (one: Line, other: Line) => number,
): (Line & { place: number })[] {
  let place = 0;
  return lines.toSorted(compare).map((line, index, sorted) => {
    if (index === 0 || compare(sorted[index - 1] as Line, line) !== 0) place = index + 1;
    return { ...line, place };
  });
}
