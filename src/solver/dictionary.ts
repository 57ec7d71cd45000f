/** A set of tiles as bits, first tile lowest. */
export type Places = number;

/**
 * Words of one length, indexed by letter. The marks that a letter gets depend only on its places
 * in the guess and in the answer, so one calculation serves every word in a group.
 */
export interface Dictionary {
  readonly words: readonly string[];
  /** Letter code, then all the places of that letter in a word, then indexes into `words`. */
  readonly groups: ReadonlyMap<number, ReadonlyMap<Places, readonly number[]>>;
}

export function createDictionary(words: readonly string[]): Dictionary {
  const groups = new Map<number, Map<Places, number[]>>();
  words.forEach((word, index) => {
    let seen: Places = 0;
    for (let at = 0; at < word.length; at++) {
      if (seen & (1 << at)) continue;
      const letter = word.charCodeAt(at);
      let places: Places = 1 << at;
      for (let later = at + 1; later < word.length; later++) {
        if (word.charCodeAt(later) === letter) places |= 1 << later;
      }
      seen |= places;
      let byPlaces = groups.get(letter);
      if (!byPlaces) {
        byPlaces = new Map();
        groups.set(letter, byPlaces);
      }
      const group = byPlaces.get(places);
      if (group) group.push(index);
      else byPlaces.set(places, [index]);
    }
  });
  return { words, groups };
}

/** One letter's share of a pattern. The shares of a word's letters add up to the whole. */
export function letterPattern(inAnswer: Places, inGuess: Places): number {
  let unmatched = inAnswer & ~inGuess;
  let pattern = 0;
  for (let place = 1, weight = 1; place <= inGuess; place <<= 1, weight *= 3) {
    if (!(inGuess & place)) continue;
    if (inAnswer & place) pattern += 2 * weight;
    else if (unmatched) {
      unmatched &= unmatched - 1;
      pattern += weight;
    }
  }
  return pattern;
}
