import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { mean } from "../../../../core/base/sums.ts";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { homeText } from "../../../locales/home.ts";
import { statsText } from "../../../locales/results.ts";
import { coachingText, drillText } from "../../../locales/review.ts";
import { Button, Link } from "../../../ui/Button.tsx";
import { ColumnHeads } from "../../../ui/ColumnHeads.tsx";
import { HomeLink, Notice, Pending } from "../../../ui/Notice.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { Tiles } from "../../../ui/Tiles.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { useToday } from "../../../ui/use-today.ts";
import { Verdict } from "../../../ui/Verdict.tsx";
import { withoutSpoilers } from "../review/boards.ts";
import { GuessCard } from "../review/GuessCard.tsx";
import { runReview } from "../review/run-review.ts";
import type { DrillDay, Slip } from "./choose.ts";
import { loadPosition, type PastPosition } from "./load-position.ts";
import { Retry } from "./Retry.tsx";
import { Scratch } from "./Scratch.tsx";
import { drillOf, saveDrill } from "./today.ts";
import "../../../ui/review.css";
import "../../../ui/score-table.css";

export function Drill(): JSX.Element {
  const { game, word, row } = useLocation().query;
  const today = useToday();
  if (game) return <Retry place={{ game, word: Number(word), row: Number(row) }} />;
  return <Today key={today} date={today} />;
}

function Today({ date }: { date: string }): JSX.Element {
  const text = drillText();
  const loaded = useLoaded(date, () => drillOf(date));
  if (loaded.state === "ready" && loaded.value.slips.length > 0)
    return <Day first={loaded.value} />;
  return (
    <Page title={homeText().drill} class="narrow">
      {loaded.state === "loading" && <p class="loading display muted">{text.choosing}</p>}
      {loaded.state === "failed" && <Pending state="failed" />}
      {loaded.state === "ready" && (
        <Notice title={text.empty} advice={text.emptyAdvice}>
          <Link label={statsText().play} look="primary" href="/doedle" />
        </Notice>
      )}
    </Page>
  );
}

function Day({ first }: { first: DrillDay }): JSX.Element {
  const [day, setDay] = useState(first);
  const isOpen = ({ retried }: Slip): boolean => retried === undefined;
  const [index, setIndex] = useState(first.slips.findIndex(isOpen));
  const slip = day.slips[index];
  const change = (slips: Slip[]): void => {
    saveDrill({ ...day, slips });
    setDay({ ...day, slips });
  };
  if (!slip) return <Summary slips={day.slips} />;
  return (
    <Task
      key={`${slip.game} ${slip.word}`}
      slip={slip}
      prompt={drillText().prompt(index + 1, day.slips.length)}
      onScore={(retried) => change(day.slips.with(index, { ...slip, retried }))}
      onGone={() => change(day.slips.toSpliced(index, 1))}
      onNext={() => setIndex(index + 1)}
    />
  );
}

interface TaskProps {
  slip: Slip;
  prompt: string;
  onScore(skill: number): void;
  /** Its game has been deleted since. */
  onGone(): void;
  onNext(): void;
}

function Task(props: TaskProps): JSX.Element {
  const loaded = useLoaded("", () => loadPosition(props.slip));
  const [board, setBoard] = useState<BoardView | null>(null);
  const position = loaded.value;
  useEffect(() => void (position === null && props.onGone()), [position]);
  return (
    <Page
      title={homeText().drill}
      class={position && !board ? "play" : "narrow"}
      language={position?.rules.language}
    >
      {!position && <Pending state={loaded.state === "failed" ? "failed" : "loading"} />}
      {position && !board && <Scratch position={position} prompt={props.prompt} onRow={setBoard} />}
      {position && board && <Marked {...props} position={position} board={board} />}
    </Page>
  );
}

function Marked(props: TaskProps & { position: PastPosition; board: BoardView }): JSX.Element {
  const text = drillText();
  const { slip, position, board } = props;
  const loaded = useLoaded("", async () => {
    // The word that was drawn is no secret of the game's, so the solver may say what it would have played.
    const review = await runReview(position.game, { ...board, word: position.secret.word }, false);
    const turn = review && withoutSpoilers(review.turns, position.boards, review.basis).at(-1);
    if (turn) props.onScore(turn.skill);
    return turn ?? undefined;
  });
  if (loaded.state === "failed") return <Pending state="failed" />;
  const turn = loaded.value;
  const last = board.rows.at(-1);
  return (
    <section class="card review stack" style={{ "--columns": board.length }}>
      <ol class="review-guesses">
        {position.given.map((row) => (
          <li key={row.guess} class="review-given">
            <Tiles letters={row.guess} marks={row.marks} />
          </li>
        ))}
        {last && <GuessCard row={last} turn={turn} />}
      </ol>
      <p role="status">{turn && text.compare(slip.guess, slip.skill)}</p>
      {loaded.state === "ready" && (
        <Button label={text.next} look="primary large" ref={focus} onClick={props.onNext} />
      )}
    </section>
  );
}

function focus(button: HTMLButtonElement | null): void {
  button?.focus();
}

function Summary({ slips }: { slips: readonly Slip[] }): JSX.Element {
  const text = drillText();
  const [now, then] = [
    mean(slips.map(({ retried = 0 }) => retried)),
    mean(slips.map(({ skill }) => skill)),
  ];
  return (
    <Page title={homeText().drill} class="narrow">
      <section class="card stack">
        <Verdict won={now > then}>{text.done}</Verdict>
        <p class="display">{text.score(Math.floor(now), Math.floor(then))}</p>
        <table class="score-table">
          <ColumnHeads heads={[coachingText().opener, text.earlier, text.today]} />
          <tbody>
            {slips.map(({ guess, skill, retried }, index) => (
              <tr key={index}>
                <th scope="row" class="display" translate={false}>
                  {guess}
                </th>
                <td>{skill}</td>
                <td>{retried ?? "–"}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p class="muted">{text.tomorrow}</p>
        <HomeLink />
      </section>
    </Page>
  );
}
