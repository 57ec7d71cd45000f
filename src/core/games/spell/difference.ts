/** A letter with its accents, and whether the other spelling lacks it there. */
export interface Letter {
  readonly sign: string;
  readonly differs: boolean;
}

export interface Difference {
  readonly typed: readonly Letter[];
  readonly wanted: readonly Letter[];
  /** How many letters have to change. */
  readonly distance: number;
}

export function signsOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

/** Marks all letters but the longest sequence that both have. */
function differenceOf(typed: string, wanted: string, letterCase: boolean): Difference {
  const [ours, theirs] = [signsOf(typed), signsOf(wanted)];
  const keyOf = (sign: string): string =>
    (letterCase ? sign : sign.toLowerCase()).replace("’", "'");
  const [one, other] = [ours.map(keyOf), theirs.map(keyOf)];
  const width = other.length + 1;
  const shared = new Uint16Array((one.length + 1) * width);
  const from = (row: number, column: number): number => shared[row * width + column] ?? 0;
  for (let row = one.length - 1; row >= 0; row--) {
    for (let column = other.length - 1; column >= 0; column--) {
      shared[row * width + column] =
        one[row] === other[column]
          ? from(row + 1, column + 1) + 1
          : Math.max(from(row + 1, column), from(row, column + 1));
    }
  }
  const [rows, columns] = [new Set<number>(), new Set<number>()];
  for (let [row, column] = [0, 0]; from(row, column) > 0; ) {
    if (one[row] === other[column]) {
      rows.add(row++);
      columns.add(column++);
    } else if (from(row + 1, column) >= from(row, column + 1)) row++;
    else column++;
  }
  return {
    typed: ours.map((sign, at) => ({ sign, differs: !rows.has(at) })),
    wanted: theirs.map((sign, at) => ({ sign, differs: !columns.has(at) })),
    distance: Math.max(one.length, other.length) - rows.size,
  };
}

/** From the spelling that the player seems to have meant, or else from the first. */
export function differenceFrom(
  typed: string,
  spellings: readonly string[],
  letterCase: boolean,
): Difference {
  const all = spellings.map((spelling) => differenceOf(typed, spelling, letterCase));
  const [nearest] = all.filter(isAttempt).sort((one, other) => one.distance - other.distance);
  return nearest ?? all[0] ?? differenceOf(typed, "", letterCase);
}

/** It is a try at this word, and not some other. */
export function isAttempt({ distance, wanted }: Difference): boolean {
  return distance <= wanted.length / 2;
}

export function isNearMiss({ distance, wanted }: Difference): boolean {
  return distance <= (wanted.length > 7 ? 2 : 1) && wanted.length > 2;
}
