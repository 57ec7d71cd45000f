import type { ComponentChildren, JSX } from "preact";
import type { Mark } from "../../core/marks.ts";
import { view } from "../../core/wheel/view.ts";
import { commonText } from "../i18n/common.ts";
import { wheelText } from "../i18n/wheel.ts";
import { foldWheel, type WheelGame } from "../storage/game-records.ts";
import { settings } from "../storage/settings.ts";
import { DialogButton } from "../ui/Dialog.tsx";
import { deferred } from "../ui/deferred.tsx";
import { Keyboard } from "../ui/Keyboard.tsx";
import { Page } from "../ui/Page.tsx";
import { Counter, MessageLine } from "../ui/Status.tsx";
import { type Key, useKeys } from "../ui/use-keys.ts";
import { PhraseBoard } from "./PhraseBoard.tsx";
import { Spinner } from "./Spinner.tsx";
import { useWheel } from "./use-wheel.ts";
import "./wheel-play.css";

const WheelResult = deferred(async () => (await import("./WheelResult.tsx")).WheelResult);
const SolveForm = deferred(async () => (await import("./SolveForm.tsx")).SolveForm);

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
  onNext?: () => void;
}

/** A game of Wheel from its first spin to its result, wherever its phrase comes from. */
export function WheelPlay(props: WheelPlayProps): JSX.Element {
  const text = wheelText();
  const { game, known, spinning, message, send } = useWheel(props.game, props.solving);
  const wheel = view(foldWheel(known));
  const { language } = game.setup;
  const playing = wheel.status === "playing";
  const spins = game.events.filter((move) => move.type === "spun");
  const ready = playing && !spinning && wheel.stake === null;
  const marks = new Map<string, Mark>(
    wheel.tried.map(({ letter, present }) => [letter, present ? "correct" : "absent"]),
  );

  const onKey = (key: Key): void => {
    if (!playing) key === "Enter" && props.onNext?.();
    else if (key === " ") send({ type: "spin" });
    else if (key.length === 1) send({ type: "call", letter: key });
  };
  useKeys(language, onKey);

  const status = (
    <>
      <Counter icon="heart" label={text.lives} value={wheel.lives} testId="lives" />
      <Counter icon="star" label={commonText().points} value={wheel.points} testId="score" />
    </>
  );
  const { title, back, options } = props;
  return (
    <Page title={title} back={back} class="play" help="wheel" status={status} options={options}>
      <div class="wheel-play">
        <div class="wheel-extra">{props.extra?.(known)}</div>
        <section class="puzzle" aria-label={text.phrase}>
          <div class="puzzle-head">
            <h2>
              <span class="spoken">{text.category}: </span>
              <bdi data-testid="category">{wheel.category}</bdi>
            </h2>
            {props.categories && (
              <DialogButton icon="more" label={text.chooseCategories}>
                {props.categories}
              </DialogButton>
            )}
          </div>
          <PhraseBoard key={game.id} words={wheel.words} />
          {wheel.hint && settings.value.showHints && (
            <p class="puzzle-hint">{`${commonText().hint}: ${wheel.hint}`}</p>
          )}
        </section>
        <MessageLine
          {...message}
          action={
            props.solving &&
            ready && (
              <DialogButton class="link" label={text.solve}>
                {(close) => (
                  <SolveForm
                    words={wheel.words}
                    onSolve={(text) => {
                      close();
                      send({ type: "solve", text });
                    }}
                  />
                )}
              </DialogButton>
            )
          }
        />
        {playing ? (
          <Spinner
            spins={spins.length}
            segment={spins.at(-1)?.segment ?? 0}
            spinning={spinning}
            ready={ready}
            onPress={() => onKey(" ")}
          />
        ) : (
          <div class="wheel-ending">
            <WheelResult game={game} wheel={wheel} onNext={props.onNext} />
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
