import "./practice.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../../core/engine/refusal.ts";
import {
  addRow,
  type Board,
  judgeGuess,
  openBoard,
  skipBoard,
  viewBoard,
} from "../../../core/games/doedle/board.ts";
import { secretsOf } from "../../../core/games/doedle/secret.ts";
import { SOLO_ROWS } from "../../../core/games/doedle/solo.ts";
import type { Secret } from "../../../core/games/doedle/source.ts";
import type { Entry, Pack } from "../../../core/words/pack.ts";
import { GuessArea } from "../../games/doedle/board/GuessArea.tsx";
import { explainGuessRefusal } from "../../games/doedle/board/messages.ts";
import { NextCard } from "../../kit/page/NextCard.tsx";
import { Page } from "../../kit/page/Page.tsx";
import { type Deck, decks, mergeCards } from "../../kit/practice/decks.ts";
import { practiceText } from "../../locales/homework.ts";
import { soloText } from "../../locales/play.ts";
import { isRecord } from "../../storage/envelope.ts";
import { readLocal, removeLocal, writeLocal } from "../../storage/local.ts";
import { review } from "./schedule.ts";

interface PracticeWordProps {
  /** From `loadPack`, so its name gives no word away. */
  pack: Pack;
  deck: Deck;
  entry: Entry;
  left: number;
  onNext: () => void;
}

const ANY_LETTERS = { draw: () => null, accepts: () => true };

export function PracticeWord({ pack, deck, entry, left, onNext }: PracticeWordProps): JSX.Element {
  const text = practiceText();
  const { language } = pack;
  const [secret] = secretsOf({ language, entries: [entry] }) as [Secret];
  const rules = { language, hardMode: false, anyGuess: true, showHints: true };
  // The rows so far are kept, so that a reload neither loses them nor improves the grade.
  const key = `practising:${deck.id}`;
  const [board, setBoard] = useState(() => {
    const kept = readLocal(
      key,
      (value): value is { text: string; board: Board } => isRecord(value) && isRecord(value.board),
    );
    return kept?.text === entry.text ? kept.board : openBoard(0, 0);
  });
  const play = async (next: Board): Promise<null> => {
    writeLocal(key, { text: entry.text, board: next.status === "open" ? next : board });
    if (next.status !== "open") {
      const { cards } = (await decks.get(deck.id)) ?? deck;
      const before = cards.find((card) => card.text === entry.text);
      const card = review(
        entry.text,
        before,
        next.status === "solved" ? next.rows.length : null,
        Date.now(),
      );
      await decks.put({ id: deck.id, cards: mergeCards(cards, [card]) });
      removeLocal(key);
    }
    setBoard(next);
    return null;
  };
  const guess = async (letters: string): Promise<string | null> => {
    const row = judgeGuess(board, secret, letters, rules, ANY_LETTERS);
    return isRefusal(row)
      ? explainGuessRefusal(row)
      : play(addRow(board, { ...row, at: 0 }, SOLO_ROWS));
  };
  return (
    <Page
      title={text.title}
      language={language}
      class="play"
      status={<span class="pill">{text.left(left)}</span>}
    >
      <GuessArea
        extra={
          <p class="practice-name muted" dir="auto">
            {pack.name}
          </p>
        }
        language={language}
        rowLimit={SOLO_ROWS}
        board={viewBoard(board, [secret], rules, true)}
        previous={null}
        prompt={soloText().guess(board.rows.length + 1, SOLO_ROWS)}
        onSkip={() => void play(skipBoard(board))}
        onGuess={guess}
      />
      {board.status !== "open" && <NextCard onNext={onNext} />}
    </Page>
  );
}
