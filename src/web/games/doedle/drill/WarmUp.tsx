import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pick } from "../../../../core/base/random.ts";
import { SOLO_ROWS } from "../../../../core/games/doedle/play.ts";
import { spelled } from "../../../../core/games/doedle/source.ts";
import { DEFAULT_WORD_LENGTH } from "../../../../core/languages/letters.ts";
import { loadLexicon } from "../../../../core/words/files.ts";
import { readWordFile } from "../../../data/word-files.ts";
import { soloText } from "../../../locales/play.ts";
import type { WarmUpProps } from "../../../run/web-game.ts";
import { WordsPending } from "../../../ui/page/notices.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { useTimeout } from "../../../ui/timers.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { Scratch } from "./Scratch.tsx";

const NEXT_WORD_MS = 2500;

export function WarmUp({ language, page, extra }: WarmUpProps): JSX.Element {
  const [{ number, rows, isOver }, setProgress] = useState({ number: 0, rows: 0, isOver: false });
  const loaded = useLoaded(`${number}`, async () => {
    const lexicon = await loadLexicon(readWordFile, language, DEFAULT_WORD_LENGTH);
    return {
      number,
      rules: { language, rows: SOLO_ROWS, hardMode: false, anyGuess: false, showHints: false },
      secret: spelled(pick(lexicon.answers, Math.random), lexicon),
      given: [],
      accepts: (guess: string) => lexicon.guesses.has(guess),
    };
  });
  useTimeout(isOver ? NEXT_WORD_MS : null, () =>
    setProgress({ number: number + 1, rows: 0, isOver: false }),
  );
  if (loaded.state !== "ready")
    return (
      <Page {...page}>
        {extra}
        <WordsPending state={loaded.state} />
      </Page>
    );
  return (
    <Page {...page} class="play" language={language}>
      <Scratch
        key={loaded.value.number}
        position={loaded.value}
        prompt={soloText().guess(rows + 1, SOLO_ROWS)}
        extra={extra}
        onRow={(board) =>
          setProgress({ number, rows: board.rows.length, isOver: board.status !== "open" })
        }
      />
    </Page>
  );
}
