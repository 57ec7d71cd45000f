/** Expands a Hunspell dictionary into its word forms. It builds no compounds. */

interface Form {
  readonly text: string;
  readonly flags: readonly string[];
}

interface Affix {
  readonly strip: string;
  readonly add: string;
  readonly condition: RegExp;
  /** The flags that the affixed form carries on, such as a second suffix. */
  readonly flags: readonly string[];
  /** Whether a prefix and a suffix may meet on one stem. */
  readonly combines: boolean;
}

interface Grammar {
  readonly prefixes: Map<string, Affix[]>;
  readonly suffixes: Map<string, Affix[]>;
  /** One-value directives, such as FLAG and NEEDAFFIX. */
  readonly options: Map<string, string>;
}

/** Reads `text/flags`, as both stems and affixes are written. */
function parseForm(field: string, options: Grammar["options"]): Form {
  const [text = "", flags] = field.split("/");
  return { text, flags: flags?.split(options.get("FLAG") === "num" ? "," : "") ?? [] };
}

function parseGrammar(aff: string): Grammar {
  const grammar: Grammar = { prefixes: new Map(), suffixes: new Map(), options: new Map() };
  const orNothing = (text: string): string => (text === "0" ? "" : text);
  let combines = false;
  for (const line of aff.split("\n")) {
    const [directive = "", name = "", strip = "", add = "", condition = "."] = line.split(/\s+/);
    if (directive !== "PFX" && directive !== "SFX") {
      grammar.options.set(directive, name);
      continue;
    }
    const classes = directive === "PFX" ? grammar.prefixes : grammar.suffixes;
    const affixes = classes.get(name);
    if (!affixes) {
      // The first line of a class is its header: SFX name Y|N count.
      classes.set(name, []);
      combines = strip === "Y";
      continue;
    }
    const { text, flags } = parseForm(add, grammar.options);
    affixes.push({
      strip: orNothing(strip),
      add: orNothing(text),
      condition: new RegExp(directive === "PFX" ? `^${condition}` : `${condition}$`),
      flags,
      combines,
    });
  }
  return grammar;
}

/** Every form of at most `maxLength` characters that stands as a word by itself. */
export function expandDictionary(aff: string, dic: string, maxLength: number): Set<string> {
  const { prefixes, suffixes, options } = parseGrammar(aff);
  const has = (form: Form, option: string): boolean =>
    form.flags.includes(options.get(option) ?? "");
  const isBound = (form: Form): boolean => has(form, "ONLYINCOMPOUND") || has(form, "CIRCUMFIX");
  const words = new Set<string>();
  const forbidden: string[] = [];

  function accept(form: Form): void {
    if (form.text.length <= maxLength && !has(form, "NEEDAFFIX")) words.add(form.text);
  }

  function attach(classes: Map<string, Affix[]>, { text, flags }: Form): (Form & Affix)[] {
    const forms: (Form & Affix)[] = [];
    for (const affix of flags.flatMap((flag) => classes.get(flag) ?? [])) {
      const { strip, add, condition } = affix;
      if (text.length - strip.length + add.length > maxLength || !condition.test(text)) continue;
      if (classes === prefixes && text.startsWith(strip)) {
        forms.push({ ...affix, text: add + text.slice(strip.length) });
      } else if (classes === suffixes && text.endsWith(strip)) {
        forms.push({ ...affix, text: text.slice(0, text.length - strip.length) + add });
      }
    }
    return forms.filter((form) => !isBound(form));
  }

  const allSuffixes = [...suffixes.values()].flat();
  const mostLost = Math.max(0, ...allSuffixes.map(({ strip, add }) => strip.length - add.length));
  // The first line is a count, and an indented line is a comment.
  for (const line of dic.split("\n").slice(1)) {
    const stem = parseForm(line.replace(/(\t| [a-z]{2}:).*|\r/g, ""), options);
    if (!stem.text || stem.text.length > maxLength + mostLost || isBound(stem)) continue;
    if (has(stem, "FORBIDDENWORD")) {
      forbidden.push(stem.text);
      continue;
    }
    [stem, ...attach(prefixes, stem)].forEach(accept);
    for (const first of attach(suffixes, stem)) {
      const flags = [...stem.flags, ...first.flags];
      for (const form of [first, ...attach(suffixes, first)]) {
        accept(form);
        if (!form.combines || has(form, "NEEDAFFIX")) continue;
        for (const both of attach(prefixes, { text: form.text, flags })) {
          if (both.combines) accept(both);
        }
      }
    }
  }
  for (const word of forbidden) words.delete(word);
  return words;
}
