import type { JSX } from "preact";
import type { Run } from "../../../core/game/played.ts";
import { resultsOf } from "../../../core/game/result.ts";
import type { RunView } from "../../../core/game/view.ts";
import { PRACTICE_GAME, practiceRun } from "../../../core/modes/practice.ts";
import { stateOf } from "../../../core/modes/setup.ts";
import { mainAnswerOf } from "../../../core/words/answers.ts";
import { type Entry, idOf } from "../../../core/words/pack.ts";
import { database } from "../../data/database.ts";
import { local } from "../../data/local.ts";
import type { StoredPack } from "../../data/packs.ts";
import { review } from "../../data/schedule.ts";
import { inTurn } from "../../data/turns.ts";
import { webGame } from "../../games/list.ts";
import { practiceText } from "../../locales/homework.ts";
import type { LocalLink } from "../../run/local-link.ts";
import { localLink } from "../../run/local-link.ts";
import { NextCard } from "../../run/NextCard.tsx";
import { useRun } from "../../run/use-run.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import "./practice.css";

interface PracticeWordProps {
  /** From `loadPack`, so its name gives no word away. */
  pack: StoredPack;
  entry: Entry;
  left: number;
  onNext: () => void;
}

/** The moves so far are kept, so that a reload neither loses them nor improves the grade. */
function openLink(pack: StoredPack, entry: Entry): LocalLink {
  const text = idOf(entry);
  const answer = mainAnswerOf(entry, pack.language).word;
  const moves = local("practising");
  const start = practiceRun(pack.id, pack, entry, Date.now());
  return localLink(
    PRACTICE_GAME,
    start,
    { draw: () => null },
    {
      read() {
        const kept = moves.get(pack.id);
        // A correction may have made it another word. Earlier releases set all of an entry's text.
        const isSame = kept?.answer ? kept.answer === answer : !/[,/]/.test(text);
        return kept?.text === text && isSame
          ? { ...start, events: [...start.events, ...kept.events] }
          : undefined;
      },
      save: ({ events }) =>
        moves.put({ text, answer, events: events.slice(start.events.length) }, pack.id),
    },
  );
}

async function grade(id: string, text: string, run: Run): Promise<void> {
  const decks = database("practice");
  const [result] = resultsOf(PRACTICE_GAME, stateOf(run));
  const { cards = [] } = (await decks.get(id)) ?? {};
  const before = cards.find((card) => card.text === text);
  const card = review(text, before, result?.found ? result.effort : null, Date.now());
  await decks.put({ id, cards: [...cards.filter((other) => other !== before), card] });
  local("practising").remove(id);
}

export function PracticeWord({ pack, entry, left, onNext }: PracticeWordProps): JSX.Element {
  const text = practiceText();
  const link = useRun(() => openLink(pack, entry), []);
  const view = link.view.value as RunView;
  const graded = useLoaded(`${view.waiting}`, async () => {
    if (view.waiting) await inTurn(() => grade(pack.id, idOf(entry), link.run.value));
    return view.waiting;
  });
  const { Play } = webGame(PRACTICE_GAME.id);
  return (
    <Play
      id={idOf(entry)}
      view={view}
      link={link}
      page={{ title: text.title, status: <span class="pill">{text.left(left)}</span> }}
      extra={() => (
        <p class="practice-name muted" dir="auto">
          {pack.name}
        </p>
      )}
    >
      {graded.state === "ready" && graded.value && <NextCard onNext={onNext} />}
    </Play>
  );
}
