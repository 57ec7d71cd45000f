import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isOpenBoard } from "../../../../core/game/run.ts";
import type { WheelMove, WheelRunRules } from "../../../../core/games/wheel/schemas.ts";
import type { WheelView } from "../../../../core/games/wheel/view.ts";
import type { WheelRefusal } from "../../../../core/games/wheel/wheel.ts";
import { settings } from "../../../data/settings.ts";
import { withMeaning } from "../../../locales/format.ts";
import { commonText } from "../../../locales/play.ts";
import { wheelText } from "../../../locales/wheel.ts";
import type { PlayProps } from "../../../run/play-props.ts";
import { announce } from "../../../ui/announce.tsx";
import { cue } from "../../../ui/cues.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { Keyboard } from "../../../ui/Keyboard.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import type { Message } from "../../../ui/Status.tsx";
import { MessageLine } from "../../../ui/Status.tsx";
import { useChange } from "../../../ui/use-change.ts";
import type { Key } from "../../../ui/use-keys.ts";
import { useKeys } from "../../../ui/use-keys.ts";
import { Counters } from "../board/Counters.tsx";
import { describePhrase } from "../board/PhraseBoard.tsx";
import { marksOfTried, PhrasePanel } from "../board/PhrasePanel.tsx";
import { SolveButton } from "../board/SolveButton.tsx";
import { Spinner } from "../board/Spinner.tsx";
import { useSpin } from "../board/use-spin.ts";
import { narrate } from "./narrate.ts";
import "../board/wheel-play.css";

const Help = deferred(async () => (await import("../Help.tsx")).WheelHelp);
const Result = deferred(async () => (await import("./Result.tsx")).Result);

/** One announcement and one sound for each move. A result that is won says so itself. */
function useMoveReport(id: string, wheel: WheelView, story: Message, hasResult: boolean): void {
  useChange(`${id}:${wheel.actions}`, () => {
    if (!wheel.last || (hasResult && wheel.status === "solved")) return;
    const { action } = wheel.last;
    let detail = story.tone === "news" ? "" : wheelText().livesLeft(wheel.lives);
    if (action.type === "called" && action.count > 0) detail = describePhrase(wheel.words);
    if (!hasResult && !isOpenBoard(wheel)) detail = wheel.answer?.text ?? "";
    announce(`${story.text} ${detail}`.trim());
    cue(story.tone === "good" || story.tone === "bad" ? story.tone : "mark");
  });
}

function tellEnd({ status }: WheelView): Message {
  const won = status === "solved";
  return { text: wheelText()[won ? "won" : "lost"], tone: won ? "good" : "bad", testId: "outcome" };
}

/** A run from its first spin to its result, in any mode. */
function WheelPlay(props: PlayProps<WheelRunRules, WheelView>): JSX.Element {
  const text = wheelText();
  const { view, link, page, ending, progress } = props;
  const {
    language,
    solving = settings.value.solving,
    showHints = settings.value.showHints,
  } = view.rules;
  const latest = view.boards.at(-1) as WheelView;
  const id = `${props.id}:${latest.number}`;
  const { known, spinning, skip } = useSpin(id, latest.spins, view);
  const wheel = known.boards.at(-1) as WheelView;
  const isOpen = isOpenBoard(wheel);
  const result = !isOpen && ending;
  const ready = isOpen && !spinning && wheel.stake === null;
  const [hint, marks] = [showHints ? wheel.hint : null, marksOfTried(wheel.tried)];
  const draft = useMemo(() => signal(""), [id]);
  const [refusal, setRefusal] = useState<{ at: string; text: string } | null>(null);
  const moment = `${id}:${latest.actions}`;

  const send = async (move: WheelMove): Promise<void> => {
    const refused = await link.send({ type: "move", wordNumber: wheel.number, move });
    if (!refused) return;
    const reason = text.refusals[refused.refused as WheelRefusal["refused"]] ?? refused.text;
    setRefusal({ at: moment, text: reason });
    announce(reason);
  };
  const onKey = (key: Key): void => {
    const { action } = wheel.last ?? {};
    if (!isOpen) key === "Enter" && ending?.onAgain?.();
    else if (spinning) key.length === 1 && skip();
    else if (key === " ") void send({ type: "spin" });
    // A second tap on the letter just called must not replace what it brought.
    else if (key.length === 1 && !(action?.type === "called" && action.letter === key))
      void send({ type: "call", letter: key });
  };
  useKeys(language, onKey);
  useChange(spinning, () => spinning && cue("spin"));

  const story = isOpen || ending ? narrate(wheel) : tellEnd(wheel);
  useMoveReport(id, wheel, story, ending !== undefined);
  const problem = props.alert ?? (refusal?.at === moment && refusal.text);
  let message = spinning ? { text: text.spinning } : story;
  if (problem) message = { text: problem, tone: "bad" };

  const { answer } = wheel;
  const counters = <Counters {...wheel} />;
  return (
    <Page status={counters} {...page} language={language} class="play" help={<Help />}>
      <div class={result ? "wheel-play over" : "wheel-play"}>
        <div class="wheel-extra">{props.extra?.(known)}</div>
        <PhrasePanel
          {...wheel}
          id={id}
          answer={
            answer && (progress || answer.meaning || !ending)
              ? withMeaning(answer.text, answer.meaning)
              : null
          }
          hint={hint}
          onTap={skip}
          tool={
            <>
              {page.status && counters}
              {progress && (
                <small class="puzzle-number">
                  {commonText().progress(progress.number, progress.of)}
                </small>
              )}
              {props.tool}
            </>
          }
        />
        <MessageLine
          {...message}
          action={
            solving &&
            ready && (
              <SolveButton
                hint={hint}
                draft={draft}
                words={wheel.words}
                onSolve={(text) => send({ type: "solve", text })}
              />
            )
          }
        />
        {result ? (
          <div class="wheel-ending">
            <Result
              {...result}
              wheel={wheel}
              endsPack={progress && progress.number === progress.of}
            />
          </div>
        ) : (
          <Spinner
            {...latest}
            spinning={spinning}
            ready={ready || spinning}
            onPress={() => onKey(" ")}
          />
        )}
        <Keyboard
          language={language}
          marks={marks}
          isDisabled={(key) => !isOpen || wheel.stake === null || marks.has(key)}
          onKey={onKey}
        />
      </div>
      {props.children}
    </Page>
  );
}

export const wheelPlayable = { name: () => commonText().wheel, Play: WheelPlay };
