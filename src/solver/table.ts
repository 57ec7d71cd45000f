import { createDictionary, type Dictionary, letterPattern, type Places } from "./dictionary.ts";

type Cells = Uint8Array | Uint16Array;

/** The pattern of every guess against every answer, at `cells[answer * stride + guess]`. */
export interface PatternTable {
  readonly guesses: readonly string[];
  readonly answers: readonly string[];
  readonly cells: Cells;
  readonly stride: number;
  /** How many patterns there are for words of this length. The last is all green. */
  readonly patternCount: number;
}

/**
 * An answer's line of the table is the sum of one layer for each of its letters. Answers that
 * have a letter in the same places share the layer. A sum never overflows its cell, so layers are
 * added as 64-bit numbers, several cells at a time.
 */
export function buildTable(guesses: Dictionary, answers: readonly string[]): PatternTable {
  const patternCount = 3 ** (answers[0]?.length ?? 0);
  const Cells = patternCount <= 256 ? Uint8Array : Uint16Array;
  const stride = Math.ceil(guesses.words.length / 8) * 8;
  const cells = new Cells(answers.length * stride);

  const layersOf = answers.map((): BigInt64Array[] => []);
  for (const [letter, byPlaces] of createDictionary(answers).groups) {
    for (const [inAnswer, sharers] of byPlaces) {
      const layer = new Cells(stride);
      fillLayer(layer, guesses, letter, inAnswer);
      const packed = new BigInt64Array(layer.buffer);
      for (const answer of sharers) layersOf[answer]?.push(packed);
    }
  }

  const blank = new BigInt64Array(new Cells(stride).buffer);
  layersOf.forEach((layers, answer) => {
    const line = new BigInt64Array(cells.buffer, answer * blank.byteLength, blank.length);
    addLayers(line, layers, blank);
  });
  return { guesses: guesses.words, answers, cells, stride, patternCount };
}

function fillLayer(layer: Cells, guesses: Dictionary, letter: number, inAnswer: Places): void {
  for (const [inGuess, group] of guesses.groups.get(letter) ?? []) {
    const pattern = letterPattern(inAnswer, inGuess);
    for (let index = 0; index < group.length; index++) layer[group[index] as number] = pattern;
  }
}

/** Five layers to a pass, since a pass for each would spend its time on rewriting the line. */
function addLayers(
  line: BigInt64Array,
  layers: readonly BigInt64Array[],
  blank: BigInt64Array,
): void {
  const [a = blank, b = blank, c = blank, d = blank, e = blank, ...rest] = layers;
  for (let at = 0; at < line.length; at++) {
    const some = (a[at] as bigint) + (b[at] as bigint) + (c[at] as bigint);
    line[at] = some + (d[at] as bigint) + (e[at] as bigint);
  }
  if (rest.length > 0) addLayers(line, [line, ...rest], blank);
}
