/**
 * A sorted word list with shared prefixes removed, which halves its size under gzip. Each word is
 * a digit, the number of letters it shares with the word before, and then the rest: 0CRANE3TE.
 */
export function encodeWords(words: Iterable<string>): string {
  let previous = "";
  let text = "";
  for (const word of [...new Set(words)].sort()) {
    let shared = 0;
    while (shared < 9 && shared < previous.length && word[shared] === previous[shared]) shared++;
    text += shared + word.slice(shared);
    previous = word;
  }
  return text;
}

export function decodeWords(text: string): string[] {
  let previous = "";
  return (text.match(/\d\D+/g) ?? []).map((piece) => {
    previous = previous.slice(0, Number(piece[0])) + piece.slice(1);
    return previous;
  });
}
