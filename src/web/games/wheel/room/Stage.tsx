import type { ComponentChildren, JSX } from "preact";
import type { PuzzleView } from "../../../../core/games/wheel/view.ts";
import { withMeaning } from "../../../locales/format.ts";
import { partyText } from "../../../locales/night.ts";
import { matchText, wheelRoomText } from "../../../locales/room.ts";
import { CountIn } from "../../../match/CountIn.tsx";
import { standstillOf } from "../../../match/MatchPage.tsx";
import { TeamScores } from "../../../match/TeamScores.tsx";
import { Countdown } from "../../../ui/Countdown.tsx";
import type { Message } from "../../../ui/Status.tsx";
import { MessageLine } from "../../../ui/Status.tsx";
import { PhrasePanel } from "../board/PhrasePanel.tsx";
import { Spinner } from "../board/Spinner.tsx";
import { Seats } from "./Seats.tsx";
import type { WheelProps } from "./story.ts";
import { tellEnding, tellTurn, useStory } from "./story.ts";
import "./wheel-room.css";

export interface Scene {
  readonly puzzle: PuzzleView;
  readonly message: Message;
  readonly spinning: boolean;
}

interface StageProps extends WheelProps, Scene {
  countIn: number;
  ready?: boolean;
  onSpin?: () => void;
  onSkip?: () => void;
  /** Takes the wheel's place. */
  instead?: ComponentChildren;
  keys?: ComponentChildren;
  /** Takes the place of the players' points. */
  players?: ComponentChildren;
  seats?: number;
}

/** What everyone who has no game of their own sees. */
export function publicScene(props: WheelProps): Scene {
  const text = wheelRoomText();
  const { play, suddenDeathWords } = props.match;
  const tossUp = (suddenDeathWords > 0 ? text : partyText()).tossUpWatching;
  const lines = { all: { text: text.onPhones }, "toss-up": { text: tossUp } };
  const message = play.mode === "turns" ? tellTurn(props) : lines[play.mode];
  return { puzzle: play, message, spinning: play.turn?.spinning ?? false };
}

/** Wheel in a room, on a phone and on the big screen. Between phrases it shows the one before. */
export function Stage(props: StageProps): JSX.Element {
  const { room, view, match, puzzle, spinning, countIn } = props;
  const { ended } = match.play;
  const between = countIn > 0 || match.wordNumber === null;
  const answer = ended?.meaning && !ended.author ? withMeaning(ended.text, ended.meaning) : null;
  const shown = between && ended ? { ...ended, hint: ended.meaning ?? null, answer } : puzzle;
  let { message } = props;
  if (between) message = ended ? tellEnding(props) : { text: matchText().getReady };
  useStory(message, shown.words, spinning);
  const standstill = standstillOf(props);
  const number = match.heldAfter ?? (match.wordNumber ?? 0) - Number(shown !== puzzle);
  const title =
    match.suddenDeathWords > 0
      ? matchText().suddenDeath
      : wheelRoomText().word(number + 1, match.rules.words);
  const cover = match.stage !== "over" && (view.paused || countIn > 0);
  return (
    <div class="wheel-play wheel-room" data-mode={match.play.mode}>
      <div class="wheel-extra">
        {room.seat.value && <TeamScores room={room} view={view} match={match} />}
        {props.players || <Seats room={room} view={view} match={match} most={props.seats} />}
      </div>
      <PhrasePanel
        id={number}
        {...shown}
        category={
          shown.category || (match.rules.format === "guests" ? partyText().guestsPhrase : "")
        }
        onTap={props.onSkip}
        tool={
          match.stage !== "over" && (
            <small class={match.lastCall ? "puzzle-number last-call" : "puzzle-number"}>
              {match.lastCall ? partyText().hurry : title}
            </small>
          )
        }
      />
      <MessageLine {...(standstill ? { text: standstill, tone: "bad" } : message)} />
      {props.instead && !cover ? (
        <div class="wheel-ending">{props.instead}</div>
      ) : (
        <Spinner
          spins={puzzle.spins}
          segment={puzzle.segment}
          spinning={spinning}
          ready={props.ready ?? false}
          onPress={props.onSpin}
        />
      )}
      {cover && (
        <div class="wheel-cover">
          <CountIn
            room={room}
            view={view}
            match={{ ...match, lastSolvers: [] }}
            seconds={view.paused ? null : countIn}
          />
        </div>
      )}
      {props.keys}
    </div>
  );
}

/** The time for the move in Turns, or for writing a phrase. It stands still through a count-in and a spin. */
export function TurnClock({ room, match }: WheelProps): JSX.Element | null {
  const { writing, buzz, turn } = match.play;
  const dueInMs = (writing ?? buzz ?? turn)?.dueInMs;
  if (dueInMs === null || dueInMs === undefined) return null;
  if (writing) return <Countdown read={() => room.timeLeft(dueInMs)} />;
  return <Countdown quiet read={() => room.timeLeft(dueInMs) - room.timeLeft(match.opensInMs)} />;
}
