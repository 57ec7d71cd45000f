import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { isRefusal } from "../../../../core/engine/refusal.ts";
import { isDue } from "../../../../core/engine/time.ts";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import {
  decide,
  isOnePuzzle,
  nextDeadline,
  type SoloCommand,
  type SoloRefusal,
  timeLeft,
  view,
} from "../../../../core/games/doedle/solo.ts";
import type { WordSource } from "../../../../core/games/doedle/source.ts";
import { Page } from "../../../kit/page/Page.tsx";
import { foldSolo, type SoloGame } from "../../../kit/records/game-records.ts";
import { useGame } from "../../../kit/records/use-game.ts";
import type { Headline } from "../../../kit/results/Verdict.tsx";
import { commonText, soloText } from "../../../locales/play.ts";
import { settings } from "../../../storage/settings.ts";
import { Countdown } from "../../../ui/Countdown.tsx";
import { deferred } from "../../../ui/deferred.tsx";
import { Counter } from "../../../ui/Status.tsx";
import { useDelayed } from "../../../ui/use-delayed.ts";
import { GuessArea } from "../board/GuessArea.tsx";
import { explainGuessRefusal } from "../board/messages.ts";
import { LINGER_MS } from "../board/use-ending.ts";
import { WordTrail } from "./WordTrail.tsx";

const Help = deferred(async () => (await import("../Help.tsx")).DoedleHelp);
const SoloResult = deferred(async () => (await import("./SoloResult.tsx")).SoloResult);

const SeveralBoards = deferred(
  async () => (await import("../board/SeveralBoards.tsx")).SeveralBoards,
);

interface SoloPlayProps {
  title: string;
  back?: string;
  game: SoloGame;
  words: WordSource;
  /** The page's settings. They get a way to end the run, if one is under way. */
  options?: (finish: (() => void) | null) => ComponentChildren;
  /** Shown above the board, and on the result screen: a ghost, a streak. */
  extra?: (game: SoloGame) => ComponentChildren;
  /** In the place of the usual headline. */
  verdict?: (game: SoloGame) => Headline;
  onEnd?: () => void;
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

  useEffect(() => void (run.endedBy && props.onEnd?.()), [run.endedBy, game.id]);

  const goesOn = !isOnePuzzle(game.rules);
  const count = game.rules.boards ?? 1;
  const underWay = run.started && !run.endedBy;
  const finish = (): void => void send({ type: "finish" });
  const timed = run.remainingMs !== null;
  const board = run.boards.at(-1) as BoardView;
  const status = (
    <>
      {timed && <Countdown read={() => timeLeft(solo, Date.now()) ?? 0} />}
      <Counter icon="star" label={commonText().points} value={run.points} testId="score" />
      {!timed && underWay && goesOn && (
        <button type="button" class="link" onClick={finish}>
          {text.finish}
        </button>
      )}
    </>
  );
  const guessed = Math.max(...run.boards.slice(-count).map(({ rows }) => rows.length));
  const area = {
    language: game.rules.language,
    rowLimit: solo.rules.rows,
    prompt: run.started
      ? text.guess(guessed + 1, solo.rules.rows)
      : `${text.begin(board.length)} ${timed ? text.clockWaits : ""}`,
    extra: props.extra?.(game),
    onLetter: () => run.started || send({ type: "start-clock" }),
    onSkip: solo.rules.skip ? () => void send({ type: "skip", number: board.number }) : undefined,
    async onGuess(guess: string, number: number) {
      const refusal = send({ type: "guess", guess, number });
      return refusal && explainGuessRefusal(refusal);
    },
  };

  return (
    <Page
      title={props.title}
      language={game.rules.language}
      back={props.back}
      class={showResult ? "narrow" : "play"}
      help={<Help topic="doedle" />}
      status={!showResult && (timed || goesOn) && status}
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
        <SoloResult game={game} run={run} verdict={props.verdict?.(game)} onAgain={props.onAgain}>
          {area.extra}
        </SoloResult>
      ) : count > 1 ? (
        <SeveralBoards key={game.id} {...area} boards={run.boards} count={count} />
      ) : (
        <GuessArea
          key={game.id}
          {...area}
          board={board}
          previous={run.boards.at(-2) ?? null}
          aside={goesOn && <WordTrail boards={run.boards} />}
        />
      )}
    </Page>
  );
}
