/** Expands a Hunspell dictionary into its word forms. It builds no compounds. */

interface Form {
  readonly text: string;
  readonly flags: readonly string[];
}

interface Affix {
  readonly add: string;
  readonly condition: RegExp;
  /** The flags that the affixed form carries on, such as a second suffix. */
  readonly flags: readonly string[];
  /** Whether a prefix and a suffix may meet on one stem. */
  readonly combines: boolean;
}

/** By flag, then by the letters that they strip, and then from the shortest. */
type Affixes = Map<string, Map<string, Affix[]>>;

interface Grammar {
  readonly PFX: Affixes;
  readonly SFX: Affixes;
  /** One-value directives, such as FLAG and NEEDAFFIX. */
  readonly options: Map<string, string>;
}

const UNDERSTOOD = /^(SET|FLAG|NEEDAFFIX|ONLYINCOMPOUND|CIRCUMFIX|FORBIDDENWORD|FULLSTRIP)$/;
/** These bear on suggestions, compounds, letter case or the text being checked, not on a word's forms. */
const BESIDE_THE_POINT =
  /^((CHECK)?COMPOUND\w+|MAX\w+|[IO]CONV|BREAK|CHECKSHARPS|FORCEUCASE|HOME|KEEPCASE|KEY|LANG|MAP|NAME|NOSPLITSUGS|NOSUGGEST|ONLYMAXDIFF|REP|SIMPLIFIEDTRIPLE|TRY|VERSION|WARN|WORDCHARS)$/;
const ONE_FLAG: Record<string, RegExp> = { "UTF-8": /./gu, long: /../g, num: /\d+/g };

/** Passing over a feature would lose words, or invent some, without a sign. */
function refuse(feature: string): never {
  throw new Error(
    `The dictionary uses "${feature}", which scripts/words/hunspell.ts does not understand.`,
  );
}

/** Reads `text/flags`, as both stems and affixes are written. */
function parseForm(field: string, options: Grammar["options"]): Form {
  const [text = "", flags = ""] = field.split("/");
  const kind = options.get("FLAG") ?? "UTF-8";
  return { text, flags: flags.match(ONE_FLAG[kind] ?? refuse(`FLAG ${kind}`)) ?? [] };
}

function parseGrammar(aff: string): Grammar {
  const grammar: Grammar = { PFX: new Map(), SFX: new Map(), options: new Map() };
  const orNothing = (text: string): string => (text === "0" ? "" : text);
  let [combines, rulesToCome] = [false, 0];
  for (const line of aff.split("\n")) {
    const [directive = "", name = "", strip = "", add = "", condition = "."] = line
      .trim()
      .split(/\s+/);
    if (!directive || directive.startsWith("#") || BESIDE_THE_POINT.test(directive)) continue;
    if (directive !== "PFX" && directive !== "SFX") {
      if (!UNDERSTOOD.test(directive) || (directive === "SET" && name !== "UTF-8"))
        refuse(line.trim());
      grammar.options.set(directive, name);
    } else if (rulesToCome-- === 0) {
      // The first line of a class is its header: SFX name Y|N count.
      [combines, rulesToCome] = [strip === "Y", Number(add)];
    } else {
      const { text, flags } = parseForm(add, grammar.options);
      // An elided article or a hyphenated pronoun makes no word that could be typed.
      if (/\P{L}/u.test(orNothing(text))) continue;
      const byStrip = grammar[directive].get(name) ?? new Map<string, Affix[]>();
      const affixes = byStrip.get(orNothing(strip)) ?? [];
      grammar[directive].set(name, byStrip.set(orNothing(strip), affixes));
      const pattern = condition.replaceAll("-", "\\-");
      const where = new RegExp(directive === "PFX" ? `^${pattern}` : `${pattern}$`);
      affixes.push({ add: orNothing(text), condition: where, flags, combines });
    }
  }
  for (const byStrip of [...grammar.PFX.values(), ...grammar.SFX.values()]) {
    for (const affixes of byStrip.values()) affixes.sort((a, b) => a.add.length - b.add.length);
  }
  return grammar;
}

/** Every form of at most `maxLength` characters that stands as a word by itself. */
export function expandDictionary(aff: string, dic: string, maxLength: number): Set<string> {
  const { PFX, SFX, options } = parseGrammar(aff);
  const marked = (option: string): ((form: Pick<Form, "flags">) => boolean) => {
    const flag = options.get(option);
    return ({ flags }) => flag !== undefined && flags.includes(flag);
  };
  const [needsAffix, isForbidden] = [marked("NEEDAFFIX"), marked("FORBIDDENWORD")];
  const [isInCompound, isCircumfix] = [marked("ONLYINCOMPOUND"), marked("CIRCUMFIX")];
  const isBound = (form: Pick<Form, "flags">): boolean => isInCompound(form) || isCircumfix(form);
  const leastKept = options.has("FULLSTRIP") ? 0 : 1;
  const words = new Set<string>();
  const forbidden: string[] = [];

  function accept(form: Form): void {
    if (form.text.length <= maxLength && !needsAffix(form)) words.add(form.text);
  }

  function attach(classes: Affixes, { text, flags }: Form): (Form & Pick<Affix, "combines">)[] {
    const forms = [];
    for (const flag of flags) {
      const byStrip = classes.get(flag);
      for (let kept = leastKept; byStrip && kept <= Math.min(text.length, maxLength); kept++) {
        const cut = classes === PFX ? text.length - kept : kept;
        for (const affix of byStrip.get(classes === PFX ? text.slice(0, cut) : text.slice(cut)) ??
          []) {
          if (kept + affix.add.length > maxLength) break;
          if (!affix.condition.test(text) || isBound(affix)) continue;
          const affixed =
            classes === PFX ? affix.add + text.slice(cut) : text.slice(0, cut) + affix.add;
          forms.push({ text: affixed, flags: affix.flags, combines: affix.combines });
        }
      }
    }
    return forms;
  }

  const losses = [...SFX.values()].flatMap((byStrip) =>
    [...byStrip].map(([strip, [shortest]]) => strip.length - (shortest?.add.length ?? 0)),
  );
  const longestStem = maxLength + Math.max(0, ...losses);
  // The first line is a count, and an indented line is a comment.
  for (const line of dic.split("\n").slice(1)) {
    const stem = parseForm(line.replace(/(\t| [a-z]{2}:).*|\r/g, ""), options);
    if (!stem.text || stem.text.length > longestStem || isBound(stem)) continue;
    if (isForbidden(stem)) {
      forbidden.push(stem.text);
      continue;
    }
    [stem, ...attach(PFX, stem)].forEach(accept);
    for (const first of attach(SFX, stem)) {
      for (const form of [first, ...attach(SFX, first)]) {
        accept(form);
        if (!form.combines || needsAffix(form)) continue;
        for (const both of attach(PFX, {
          text: form.text,
          flags: stem.flags.concat(first.flags),
        })) {
          if (both.combines) accept(both);
        }
      }
    }
  }
  for (const word of forbidden) words.delete(word);
  return words;
}
