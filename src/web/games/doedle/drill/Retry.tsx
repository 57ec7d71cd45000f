import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { homeText } from "../../../locales/home.ts";
import { drillText, reviewText } from "../../../locales/review.ts";
import { Button, Link } from "../../../ui/Button.tsx";
import { Notice, Pending } from "../../../ui/Notice.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { useDelayed } from "../../../ui/timers.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { LINGER_MS } from "../board/use-ending.ts";
import { BoardReview } from "../review/BoardReview.tsx";
import { loadPosition, type PastPosition, type Place } from "./load-position.ts";
import { Scratch } from "./Scratch.tsx";
import "../../../ui/review.css";

const BACK = "/stats";

/** One position of a finished game, played to its end and then reviewed. */
export function Retry({ place }: { place: Place }): JSX.Element {
  const text = drillText();
  const [tries, setTries] = useState(0);
  const loaded = useLoaded(JSON.stringify([place, tries]), async () => ({
    key: JSON.stringify([place, tries]),
    position: await loadPosition(place),
  }));
  if (loaded.state === "ready" && loaded.value.position) {
    const { key, position } = loaded.value;
    return <Try key={key} position={position} onAgain={() => setTries(tries + 1)} />;
  }
  return (
    <Page title={reviewText().tryAgain} back={BACK}>
      {loaded.state === "ready" ? (
        <Notice title={text.gone} advice={text.goneAdvice}>
          <Link label={homeText().stats} look="primary" href={BACK} />
        </Notice>
      ) : (
        <Pending state={loaded.state} />
      )}
    </Page>
  );
}

function Try({ position, onAgain }: { position: PastPosition; onAgain(): void }): JSX.Element {
  const text = drillText();
  const { game, boards, given, guess, rules } = position;
  const [board, setBoard] = useState<BoardView | null>(null);
  const isOver = useDelayed(board !== null && board.status !== "open", LINGER_MS);
  const page = { title: reviewText().tryAgain, back: BACK, language: rules.language };
  if (!board || !isOver)
    return (
      <Page {...page} class="play">
        <Scratch position={position} prompt={text.retryPrompt} onRow={setBoard} />
      </Page>
    );
  return (
    <Page {...page}>
      <section class="card review stack">
        <div class="actions">
          <Button label={text.onceMore} look="primary" onClick={onAgain} />
          <Link label={homeText().drill} href="/drill" />
        </div>
        <h2>{text.before(guess)}</h2>
        <BoardReview game={game} board={board} boards={[...boards, board]} given={given.length} />
      </section>
    </Page>
  );
}
