import { type Refusal, refuse } from "../../../base/refusal.ts";
import { mean } from "../../../base/sums.ts";
import { isDue, type Timed } from "../../../base/time.ts";
import { normalise } from "../../../languages/letters.ts";
import type { MatchContext } from "../../../match/form.ts";
import { type MatchFact, playerAt } from "../../../match/match.ts";
import { cleanText } from "../../../words/clean.ts";
import { fitsPhraseBoard } from "../../../words/pack.ts";
import { isRude } from "../../../words/rude.ts";
import { phrasesOf } from "../phrases.ts";
import { lettersOf } from "../wheel.ts";
import { record } from "./plays.ts";
import { MAX_GUEST_CLUE_LENGTH, MAX_GUEST_PHRASES, WHEEL_TIMES } from "./rules.ts";
import type { GuestFact, GuestPhrase, WheelFact, WheelMatch, WheelPlayer } from "./state.ts";
import { EMPTY_TABLE, playOf } from "./state.ts";

const FEWEST_LETTERS = 3;
/** What stands in the place of a phrase that was vetoed. */
const STRUCK_OUT = "…";

/** A guest's phrase becomes a pack's entry, so it is held to the same keys and lengths, and its clue is masked. */
export function decideWriting(
  { rules: { language }, writing }: WheelMatch,
  { seat }: WheelPlayer,
  typed: { text: string; clue: string },
  { lists }: MatchContext,
): GuestFact[] | Refusal {
  if (!writing) return refuse("word-over");
  const [text, hint] = [cleanText(typed.text), cleanText(typed.clue)];
  if (!fitsPhraseBoard(normalise(text, language))) return refuse("phrase-too-long");
  if (hint.length > MAX_GUEST_CLUE_LENGTH) return refuse("clue-too-long");
  if ([text, hint].some((each) => isRude(each, language, lists))) return refuse("rude");
  // It is played as it was typed: a slash or a bracket parts no answers here.
  const entry = { text, hint, answers: [{ word: text }] };
  const [phrase] = phrasesOf({ name: "", language, entries: [entry] });
  if (!phrase && /\p{L}/u.test(text)) return refuse("phrase-no-key");
  if (!phrase || lettersOf(normalise(text, language), language).length < FEWEST_LETTERS)
    return refuse("phrase-too-short");
  if (!phrase.hint) return refuse(hint ? "clue-gives-away" : "clue-needed");
  return [
    {
      type: "phrase-written",
      seat,
      phrase: { text, category: "", hint: phrase.hint, meaning: hint },
    },
  ];
}

/** Without those whose authors were kicked. */
export function phrasesToPlay(match: WheelMatch): GuestPhrase[] {
  return match.written.filter(({ seat }) => playerAt(match, seat));
}

/** If nobody has sent one, a built-in phrase is played. */
export function closeWriting(match: WheelMatch): GuestFact[] {
  const words = Math.max(1, Math.min(MAX_GUEST_PHRASES, phrasesToPlay(match).length));
  return match.writing ? [{ type: "writing-closed", words }] : [];
}

export function writingStep(match: WheelMatch, now: number): GuestFact[] {
  const { closesAt = null, hurried = false } = match.writing ?? {};
  if (closesAt === null)
    return [{ type: "writing-timed", closesAt: now + WHEEL_TIMES.writeMs, hurried }];
  const sent = new Set(match.written.map(({ seat }) => seat));
  const writers = match.players.filter(({ present, bot }) => present && !bot);
  const waitingFor = writers.filter(({ seat }) => !sent.has(seat)).length;
  if (isDue(closesAt, now) || (writers.length > 0 && waitingFor === 0)) return closeWriting(match);
  const soon = Math.max(now + WHEEL_TIMES.writeEndMs, closesAt - WHEEL_TIMES.writeCutMs);
  const halfHaveSent = sent.size > 1 && 2 * waitingFor <= writers.length;
  return halfHaveSent && !hurried && soon < closesAt
    ? [{ type: "writing-timed", closesAt: soon, hurried: true }]
    : [];
}

/** A phrase that some people solved and some did not earns its author what the solvers made on average. */
export function payAuthor(match: WheelMatch): GuestFact[] {
  const author = playerAt(match, match.phrases.at(-1)?.author ?? -1);
  if (!author || !playOf(match, author)) return [];
  const plays = match.players.flatMap((player) => {
    const play = player !== author && !player.bot && playOf(match, player);
    return play && (player.present || play.actions.length > 0) ? play : [];
  });
  const solved = plays.filter(({ status }) => status === "solved");
  if (solved.length === 0 || solved.length === plays.length) return [];
  const gain = Math.round(mean(solved.map(({ earned }) => earned)));
  return [{ type: "author-paid", seat: author.seat, gain }];
}

export function vetoPhrase({ round, phrases }: WheelMatch): (WheelFact | MatchFact)[] {
  if (!round || phrases.at(-1)?.author === undefined) return [];
  return [{ type: "phrase-vetoed" }, { type: "round-closed", cut: true }];
}

export function evolveGuests(match: WheelMatch, event: Timed<WheelFact | MatchFact>): WheelMatch {
  const { writing, written } = match;
  switch (event.type) {
    case "writing-timed":
      return { ...match, writing: { closesAt: event.closesAt, hurried: event.hurried } };
    case "time-added":
      return writing?.closesAt
        ? { ...match, writing: { ...writing, closesAt: writing.closesAt + event.ms } }
        : match;
    case "phrase-written": {
      const { seat, phrase } = event;
      return {
        ...match,
        written: [...written.filter((each) => each.seat !== seat), { seat, phrase }],
      };
    }
    case "writing-closed":
      return { ...match, writing: null, rules: { ...match.rules, words: event.words } };
    case "author-paid":
      return record(match, { ...event, action: { type: "authored" } });
    case "phrase-vetoed":
      return strikeOut(match);
    default:
      return match;
  }
}

/** Leaves nothing of the phrase in play: no text, no author, and nothing that was done or earned on it. */
function strikeOut(match: WheelMatch): WheelMatch {
  const { phrases, round } = match;
  const number = phrases.length - 1;
  const clear = <Player extends WheelPlayer>(player: Player): Player => {
    const play = playOf(match, player);
    if (!play) return player;
    const blank = { number, status: "unfinished", earned: 0, actions: [], wheel: null } as const;
    return {
      ...player,
      points: player.points - play.earned,
      parts: player.parts?.filter(({ word }) => word !== number),
      plays: player.plays.with(-1, blank),
    };
  };
  const struck = { text: STRUCK_OUT, category: "", openedAt: phrases.at(-1)?.openedAt ?? 0 };
  return {
    ...match,
    phrases: phrases.with(-1, { ...struck, vetoed: true }),
    table: { ...EMPTY_TABLE, text: STRUCK_OUT },
    round: round && { ...round, solvers: [] },
    players: match.players.map(clear),
    removed: match.removed.map(clear),
  };
}
