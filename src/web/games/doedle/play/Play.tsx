import type { JSX } from "preact";
import { countSolved, isOnePuzzle } from "../../../../core/game/run.ts";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import type { DoedleMove, DoedleRunRules } from "../../../../core/games/doedle/schemas.ts";
import { commonText, soloText } from "../../../locales/play.ts";
import type { PlayProps } from "../../../run/play-props.ts";
import { Button } from "../../../ui/Button.tsx";
import { Countdown } from "../../../ui/Countdown.tsx";
import { deferred } from "../../../ui/deferred.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { Counter } from "../../../ui/Status.tsx";
import { useDelayed } from "../../../ui/timers.ts";
import { GuessArea } from "../board/GuessArea.tsx";
import { explainGuessRefusal } from "../board/messages.ts";
import { LINGER_MS } from "../board/use-ending.ts";
import { WordTrail } from "./WordTrail.tsx";

const Help = deferred(async () => (await import("../Help.tsx")).DoedleHelp);
const Result = deferred(async () => (await import("./Result.tsx")).Result);
const SeveralBoards = deferred(
  async () => (await import("../board/SeveralBoards.tsx")).SeveralBoards,
);

export type DoedlePlayProps = PlayProps<DoedleRunRules, BoardView>;

/** A run from its first letter to its result, in any mode. */
function DoedlePlay(props: DoedlePlayProps): JSX.Element {
  const text = soloText();
  const { id, view, link, page, ending } = props;
  const { rules, boards, started, endedBy } = view;
  const isOver = useDelayed(endedBy !== null, endedBy === "player" ? 0 : LINGER_MS);
  const result = isOver && ending;
  const [board, count] = [boards.at(-1) as BoardView, rules.boards ?? 1];
  const goesOn = !isOnePuzzle(rules) && !rules.waitsForNext;
  const timed = view.remainingMs !== null;

  const status = (timed || goesOn) && (
    <>
      {timed && <Countdown read={() => link.timeLeft() ?? 0} />}
      <Counter icon="star" label={commonText().points} value={countSolved(boards)} testId="score" />
      {!timed && started && !endedBy && (
        <Button label={text.finish} look="link" onClick={() => link.send({ type: "finish" })} />
      )}
    </>
  );
  const send = async (move: DoedleMove, wordNumber: number): Promise<string | null> => {
    const refusal = await link.send({ type: "move", wordNumber, move });
    return refusal && (explainGuessRefusal(refusal) ?? refusal.text ?? "");
  };
  const guessed = Math.max(...boards.slice(-count).map(({ rows }) => rows.length));
  const area = {
    language: rules.language,
    rowLimit: rules.rows,
    alert: props.alert,
    prompt: started
      ? text.guess(guessed + 1, rules.rows)
      : `${text.begin(board.length)} ${timed ? text.clockWaits : ""}`,
    extra: props.extra?.(view),
    onLetter: () => started || link.send({ type: "start-clock" }),
    onSkip: rules.skip ? () => void send({ type: "skip" }, board.number) : undefined,
    onGuess: (guess: string, number: number) => send({ type: "guess", guess }, number),
  };

  return (
    <Page
      status={!result && status}
      {...page}
      language={rules.language}
      class={result ? "narrow" : "play"}
      help={<Help topic={rules.waitsForNext ? "oneByOne" : "doedle"} />}
    >
      {result ? (
        <Result view={view} {...result}>
          {area.extra}
        </Result>
      ) : count > 1 ? (
        <SeveralBoards key={id} {...area} boards={boards} count={count} />
      ) : (
        <GuessArea
          key={id}
          {...area}
          board={board}
          previous={boards.at(-2) ?? null}
          aside={goesOn && <WordTrail boards={boards} />}
        />
      )}
      {props.children}
    </Page>
  );
}

export const doedlePlayable = {
  name: () => "Doedle",
  Play: DoedlePlay,
  canFinish: true,
};
