import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { view } from "../../../../core/games/wheel/view.ts";
import { Page } from "../../../kit/page/Page.tsx";
import { foldWheel, type WheelGame } from "../../../kit/records/game-records.ts";
import type { Headline } from "../../../kit/results/Verdict.tsx";
import { withMeaning } from "../../../locales/format.ts";
import { commonText, wheelText } from "../../../locales/play.ts";
import { settings } from "../../../storage/settings.ts";
import { DialogButton } from "../../../ui/Dialog.tsx";
import { deferred } from "../../../ui/deferred.tsx";
import { Keyboard } from "../../../ui/Keyboard.tsx";
import { Counter, MessageLine } from "../../../ui/Status.tsx";
import { type Key, useKeys } from "../../../ui/use-keys.ts";
import { marksOfTried, Puzzle } from "../board/Puzzle.tsx";
import { SolveButton } from "../board/SolveButton.tsx";
import { Spinner } from "../board/Spinner.tsx";
import type { PackProgress } from "./open-wheel.ts";
import { useWheel } from "./use-wheel.ts";

const Help = deferred(async () => (await import("../Help.tsx")).WheelHelp);
const WheelResult = deferred(async () => (await import("./WheelResult.tsx")).WheelResult);

interface WheelPlayProps {
  title: string;
  back?: string;
  game: WheelGame;
  /** The house rule that lets the player solve the phrase. */
  solving: boolean;
  options?: ComponentChildren;
  /** The content of a dialog for choosing categories. */
  categories?: ComponentChildren;
  /** Shown above the phrase, given the game as far as the player has seen it: a ghost, a streak. */
  extra?: (known: WheelGame) => ComponentChildren;
  progress?: PackProgress;
  /** In the place of the usual headline. */
  verdict?: (game: WheelGame) => Headline;
  onEnd?: () => void;
  onNext?: () => void;
}

/** A game of Wheel from its first spin to its result, wherever its phrase comes from. */
export function WheelPlay(props: WheelPlayProps): JSX.Element {
  const text = wheelText();
  const draft = useSignal("");
  const { game, known, spinning, message, send, skip } = useWheel(props.game, props.solving);
  const wheel = view(foldWheel(known));
  const { language, phrase } = game.setup;
  const playing = wheel.status === "playing";
  const spins = game.events.filter((move) => move.type === "spun");
  const ready = playing && !spinning && wheel.stake === null;
  const hint = settings.value.showHints ? wheel.hint : null;
  const marks = marksOfTried(wheel.tried);

  const onKey = (key: Key): void => {
    if (!playing) key === "Enter" && props.onNext?.();
    else if (key === " ") send({ type: "spin" });
    else if (key.length === 1) send({ type: "call", letter: key });
  };
  useKeys(language, onKey);
  const isOver = foldWheel(game).status !== "playing";
  useEffect(() => void (isOver && props.onEnd?.()), [isOver, game.id]);

  const status = (
    <>
      <Counter icon="heart" label={text.lives} value={wheel.lives} testId="lives" />
      <Counter icon="star" label={commonText().points} value={wheel.points} testId="score" />
    </>
  );
  const { title, back, options } = props;
  return (
    <Page
      language={language}
      title={title}
      back={back}
      class="play"
      help={<Help />}
      status={status}
      options={options}
    >
      <div class={playing ? "wheel-play" : "wheel-play over"}>
        <div class="wheel-extra">{props.extra?.(known)}</div>
        <Puzzle
          id={game.id}
          answer={
            (props.progress || phrase.meaning) && !playing
              ? withMeaning(phrase.text, phrase.meaning)
              : null
          }
          category={wheel.category}
          hint={hint}
          words={wheel.words}
          onTap={skip}
          tool={
            <>
              {props.progress && (
                <small class="puzzle-number">
                  {text.progress(props.progress.number, props.progress.of)}
                </small>
              )}
              {props.categories && (
                <DialogButton icon="more" label={text.chooseCategories}>
                  {props.categories}
                </DialogButton>
              )}
            </>
          }
        />
        <MessageLine
          {...message}
          action={
            props.solving &&
            ready && (
              <SolveButton
                hint={hint}
                draft={draft}
                words={wheel.words}
                onSolve={(answer) => send({ type: "solve", text: answer })}
              />
            )
          }
        />
        {playing ? (
          <Spinner
            spins={spins.length}
            segment={spins.at(-1)?.segment ?? 0}
            spinning={spinning}
            ready={ready || spinning}
            onPress={() => onKey(" ")}
          />
        ) : (
          <div class="wheel-ending">
            <WheelResult
              game={game}
              wheel={wheel}
              verdict={props.verdict?.(game)}
              endsPack={props.progress && props.progress.number === props.progress.of}
              onNext={props.onNext}
            />
          </div>
        )}
        <Keyboard
          language={language}
          marks={marks}
          isDisabled={(key) => wheel.stake === null || marks.has(key)}
          onKey={onKey}
        />
      </div>
    </Page>
  );
}
