type Cells = Uint8Array | Uint16Array;

/** The yardstick: a two-pass scorer on typed arrays, run once for each guess and answer. */
export function fillPlainTable(guesses: readonly string[], answers: readonly string[]): Cells {
  const length = answers[0]?.length ?? 0;
  const alphabet = [...new Set([...guesses, ...answers].join(""))];
  const encode = (text: string): Uint8Array =>
    Uint8Array.from(text, (letter) => alphabet.indexOf(letter));
  const table = new (length <= 5 ? Uint8Array : Uint16Array)(guesses.length * answers.length);
  const given = encode(guesses.join(""));
  answers.forEach((answer, index) => {
    fillLine(table.subarray(index * guesses.length), encode(answer), given);
  });
  return table;
}

const unmatched = new Uint8Array(256);

function fillLine(line: Cells, answer: Uint8Array, guesses: Uint8Array): void {
  const length = answer.length | 0;
  for (let guess = 0, cell = 0; guess < guesses.length; guess += length) {
    let pattern = 0;
    for (let at = 0, weight = 1; at < length; at++, weight *= 3) {
      const letter = answer[at] as number;
      if (letter === guesses[guess + at]) pattern += 2 * weight;
      else (unmatched[letter] as number)++;
    }
    for (let at = 0, weight = 1; at < length; at++, weight *= 3) {
      const letter = guesses[guess + at] as number;
      if (unmatched[letter] === 0 || letter === answer[at]) continue;
      (unmatched[letter] as number)--;
      pattern += weight;
    }
    for (let at = 0; at < length; at++) unmatched[answer[at] as number] = 0;
    line[cell++] = pattern;
  }
}
