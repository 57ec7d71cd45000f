import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { BoardView } from "../../core/doedle/board.ts";
import {
  decide,
  nextDeadline,
  SOLO_ROWS,
  type Solo,
  type SoloCommand,
  type SoloRefusal,
  timeLeft,
  view,
} from "../../core/doedle/solo.ts";
import { isDue, isRefusal } from "../../core/game.ts";
import type { WordSource } from "../../core/words/source.ts";
import { Countdown } from "../board/Countdown.tsx";
import { GuessArea, LINGER_MS } from "../board/GuessArea.tsx";
import { explainGuessRefusal } from "../board/messages.ts";
import { commonText } from "../i18n/common.ts";
import { soloText } from "../i18n/solo.ts";
import { foldSolo, type SoloGame } from "../storage/game-records.ts";
import { settings } from "../storage/settings.ts";
import { useGame } from "../storage/use-game.ts";
import { deferred } from "../ui/deferred.tsx";
import { Page } from "../ui/Page.tsx";
import { Counter } from "../ui/Status.tsx";
import { useDelayed } from "../ui/use-delayed.ts";
import { WordTrail } from "./WordTrail.tsx";

const SoloResult = deferred(async () => (await import("./SoloResult.tsx")).SoloResult);

interface SoloPlayProps {
  title: string;
  back?: string;
  game: SoloGame;
  words: WordSource;
  /** The page's settings. They get a way to end the run, if one is under way. */
  options?: (finish: (() => void) | null) => ComponentChildren;
  /** Shown above the board, and on the result screen: a ghost, a streak. */
  extra?: (solo: Solo) => ComponentChildren;
  onAgain?: () => void;
}

/** A solo run from its first letter to its result, wherever its words come from. */
export function SoloPlay(props: SoloPlayProps): JSX.Element {
  const text = soloText();
  const [game, play] = useGame<SoloGame, SoloRefusal>(props.game);
  const solo = useMemo(() => foldSolo(game), [game]);
  const run = view(solo, { now: Date.now(), showMissed: settings.value.showMissed });
  const showResult = useDelayed(run.endedBy !== null, run.endedBy === "player" ? 0 : LINGER_MS);

  const send = (command: SoloCommand): SoloRefusal | null => {
    const context = { now: Date.now(), words: props.words };
    const result = play((latest) => decide(foldSolo(latest), command, context));
    return isRefusal(result) ? result : null;
  };

  // One long timer would not count the time that the device spends asleep.
  const deadline = nextDeadline(solo);
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => isDue(deadline, Date.now()) && send({ type: "tick" }), 200);
    return () => clearInterval(timer);
  }, [deadline]);

  const underWay = run.started && !run.endedBy;
  const finish = (): void => void send({ type: "finish" });
  const timed = run.remainingMs !== null;
  const board = run.boards.at(-1) as BoardView;
  const status = (
    <>
      {timed && <Countdown read={() => timeLeft(solo, Date.now()) ?? 0} />}
      <Counter icon="star" label={commonText().points} value={run.points} testId="score" />
      {!timed && underWay && game.rules.words !== 1 && (
        <button type="button" class="link" onClick={finish}>
          {text.finish}
        </button>
      )}
    </>
  );
  const prompt = run.started
    ? text.guess(board.rows.length + 1, SOLO_ROWS)
    : `${text.begin(board.length)} ${timed ? text.clockWaits : ""}`;

  return (
    <Page
      title={props.title}
      back={props.back}
      class={showResult ? "narrow" : "play"}
      help="doedle"
      status={!showResult && (timed || game.rules.words !== 1) && status}
      options={(close) =>
        props.options?.(
          underWay
            ? () => {
                finish();
                close();
              }
            : null,
        )
      }
    >
      {showResult ? (
        <SoloResult game={game} run={run} onAgain={props.onAgain}>
          {props.extra?.(solo)}
        </SoloResult>
      ) : (
        <GuessArea
          key={game.id}
          language={game.rules.language}
          rowLimit={SOLO_ROWS}
          board={board}
          previous={run.boards.at(-2) ?? null}
          prompt={prompt}
          extra={props.extra?.(solo)}
          aside={game.rules.words !== 1 && <WordTrail boards={run.boards} />}
          onLetter={() => run.started || send({ type: "start-clock" })}
          onGuess={async (guess, number) => {
            const refusal = send({ type: "guess", guess, number });
            return refusal && explainGuessRefusal(refusal);
          }}
        />
      )}
    </Page>
  );
}
