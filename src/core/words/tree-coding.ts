// A word list as a tree of letters, written level by level. Each stem gets the letters that can follow
// it, the first as a capital, and a full stop where a word ends. Stems that end alike stand together,
// since alike letters follow them, and gzip makes the most of such repeats.

const END = ".";

/** Where a list is in the `words` folder. */
export function listPath(language: string, name: string): string {
  return `${language}/${name}.tree.txt`;
}

/** Visits every stem in the order of the file, and returns the words. */
function walk(lettersAfter: (stem: string) => string): string[] {
  const words: string[] = [];
  for (let stems = [""]; stems.length > 0; ) {
    const byLastLetter: Record<string, string[]> = {};
    for (const stem of stems) {
      for (const letter of lettersAfter(stem)) {
        if (letter !== END) {
          byLastLetter[letter] ??= [];
          byLastLetter[letter].push(stem + letter);
        } else if (stem) words.push(stem);
      }
    }
    stems = Object.values(byLastLetter).flat();
  }
  return words;
}

/** Takes words in capitals. CAR, CART and CAT become "CARt.t". */
export function encodeWords(words: Iterable<string>): string {
  const next = new Map<string, Set<string>>();
  for (const word of words) {
    if (!/^\p{Lu}+$/u.test(word) || word.toLowerCase().toUpperCase() !== word)
      throw new Error(`"${word}" cannot be in a word list, which takes only capitals.`);
    for (let length = 0; length <= word.length; length++) {
      const stem = word.slice(0, length);
      next.set(stem, (next.get(stem) ?? new Set<string>()).add(word[length] ?? END));
    }
  }
  const written: string[] = [];
  walk((stem) => {
    const letters = [...(next.get(stem) ?? END)].sort().join("");
    written.push(letters.charAt(0) + letters.slice(1).toLowerCase());
    return letters;
  });
  // The stems that are left when the text ends are words.
  return written.slice(0, written.findLastIndex((letters) => letters !== END) + 1).join("");
}

/** The words, sorted. */
export function decodeWords(text: string): string[] {
  const written = text.match(/[.\p{Lu}]\p{Ll}*/gu) ?? [];
  let read = 0;
  return walk(() => written[read++]?.toUpperCase() ?? END).sort();
}
