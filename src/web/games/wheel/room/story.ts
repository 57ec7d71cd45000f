import type { WheelRules } from "../../../../core/games/wheel/match/rules.ts";
import type { MatchAction } from "../../../../core/games/wheel/match/state.ts";
import type { OwnPhrase, TableView } from "../../../../core/games/wheel/match/view.ts";
import type { PhraseWords } from "../../../../core/games/wheel/view.ts";
import type { Seat } from "../../../../core/match/match.ts";
import type { MatchView } from "../../../../core/match/view.ts";
import type { Standing } from "../../../../core/room/view.ts";
import { isolate } from "../../../locales/format.ts";
import { locale } from "../../../locales/locale.ts";
import { partyText } from "../../../locales/night.ts";
import { matchText, wheelRoomText } from "../../../locales/room.ts";
import { wheelText } from "../../../locales/wheel.ts";
import type { LiveRoom, MatchProps } from "../../../match/room/live-room.ts";
import {
  ownStanding,
  playersHere,
  standingAt,
  waitingNote,
} from "../../../match/room/live-room.ts";
import { announce } from "../../../ui/announce.tsx";
import { cue } from "../../../ui/cues.ts";
import type { Message } from "../../../ui/Status.tsx";
import { useChange } from "../../../ui/use-change.ts";
import { describePhrase } from "../board/PhraseBoard.tsx";

export type WheelMatchView = MatchView<WheelRules, TableView>;
export type WheelProps = MatchProps<WheelRules, TableView>;

function nameAt(room: LiveRoom, seat: Seat): string {
  return isolate(standingAt(room, seat)?.name ?? "");
}

/** What the last move of a turn did. A plain value is told with what comes next. */
export function describeAction({
  action,
  gain,
}: {
  action: MatchAction;
  gain: number;
}): Message | null {
  const [text, alone] = [wheelRoomText(), wheelText()];
  switch (action.type) {
    case "timed-out":
      return { text: text.timedOut, tone: "bad" };
    case "authored":
      return null;
    case "attempted":
      return action.right
        ? { text: text.states.solved, tone: "good" }
        : { text: text.wrong, tone: "bad" };
    case "called":
      return action.count > 0
        ? { text: alone.found(action.letter, action.count, String(gain)), tone: "good" }
        : { text: text.absent(action.letter), tone: "bad" };
    case "spun": {
      const { prize } = action;
      if (typeof prize === "number") return null;
      const [testId, cry] = ["spin-result", alone.exclaim(alone.prizes[prize])];
      if (prize !== "extra-turn") return { text: cry, tone: "bad", testId };
      return { text: `${cry} ${text.gotToken}`, tone: "good", testId };
    }
  }
}

/** The line that tells a turn: what has just happened, and whose move it is. */
export function tellTurn({ room, match }: WheelProps): Message {
  const text = wheelRoomText();
  const { turn, last, stake, buzz, buzzing } = match.play;
  if (!turn) return { text: "" };
  if (buzz) return { text: partyText().buzzed(nameAt(room, buzz.seat)), tone: "news" };
  const name = nameAt(room, turn.seat);
  const here = playersHere(room);
  // On a shared device "you" could be any of them.
  const isYou = here.length === 1 && here[0]?.seat === turn.seat;
  if (turn.spinning) return { text: isYou ? text.spinning : text.spins(name) };
  const isHere = here.some(({ seat }) => seat === turn.seat);
  if (turn.solving && !isHere) return { text: text.solving(name), tone: "news" };
  if (stake !== null) {
    const pick = isYou ? wheelText().pick(String(stake)) : text.picks(name, String(stake));
    return { text: pick, tone: "news", testId: "spin-result" };
  }
  const before = last && describeAction(last);
  const goesOn = last?.seat === turn.seat;
  const whose = isYou ? text.yourTurn : text.turnOf(name);
  const parts = [
    before && !goesOn && here[0]?.seat !== last.seat && `${nameAt(room, last.seat)}:`,
    before?.text,
    last?.savedByToken && text.saved,
    !goesOn && whose,
    isYou && text.spinOrSolve,
    buzzing && !room.seat.value && partyText().buzzOpen,
  ];
  const tone = isYou && !goesOn ? "news" : before?.tone;
  return { ...before, tone, text: parts.filter(Boolean).join(" ") };
}

/** For the players on one device. Where there are several, it says how each try went. */
function tellTossUp(here: readonly Standing[]): Message {
  const text = wheelRoomText();
  if (here.some(({ board, trail }) => board === "open" && trail))
    return { text: partyText().tryAgain, tone: "bad" };
  if (here.length === 1 && here[0]?.board === "missed")
    return { text: `${text.wrong} ${text.triedOnce}`, tone: "bad" };
  const tries = here.flatMap(({ name, board }) =>
    board === "solved" || board === "missed" ? `${isolate(name)} ${text.states[board]}.` : [],
  );
  const open = here.some(({ board }) => board === "open");
  if (open && tries.length === 0) return { text: text.tossUp, tone: "news" };
  return { text: [...tries, open ? "" : text.triedOnce].join(" ").trim() };
}

/** What this device is told in the place of the common story, if anything. */
export function tellDevice(props: WheelProps): Message | null {
  const { room, match } = props;
  const { mode, buzz, seated } = match.play;
  const here = playersHere(room);
  const { isAuthor, forHost } = (room.seat.value ?? {}) as OwnPhrase & {
    forHost?: { phrase: string };
  };
  if (forHost) return { text: forHost.phrase, tone: "news" };
  if (isAuthor) return { text: partyText().yours, tone: "news" };
  if (here.some(({ seat }) => seat === buzz?.seat))
    return { text: partyText().youBuzzed, tone: "news" };
  if (here.some(({ board }) => board !== "none"))
    return mode === "toss-up" ? tellTossUp(here) : null;
  if (match.suddenDeathWords > 0) return null;
  const { playing, side = -1 } = ownStanding(room) ?? {};
  if (!playing) return mode === "all" ? { text: matchText().watchingNote } : null;
  const isLast = (match.wordNumber ?? 0) + 1 === match.rules.words;
  const isSeated = isLast || (seated?.includes(side) ?? true);
  return { text: isSeated ? waitingNote(props) : wheelRoomText().tableFull };
}

/** How the phrase before ended. */
export function tellEnding({ room, match }: WheelProps): Message {
  const [text, party] = [wheelRoomText(), partyText()];
  const names = match.lastSolvers.map((seat) => nameAt(room, seat));
  if (match.moreSolvers > 0) names.push(`+${match.moreSolvers}`);
  const { author, vetoed } = match.play.ended ?? {};
  if (vetoed) return { text: party.vetoed, testId: "outcome" };
  const parts = [
    names[0] ? text.solvedBy(new Intl.ListFormat(locale.value).format(names)) : text.unsolved,
  ];
  if (author) {
    const name = nameAt(room, author.seat);
    parts.push(author.gain > 0 ? party.authorScores(name, author.gain) : party.writtenBy(name));
  }
  return { text: parts.join(" "), tone: names[0] ? "good" : "bad", testId: "outcome" };
}

/** Says each new line to a screen reader, with a sound. After a find it reads the phrase too. */
export function useStory(message: Message, words: PhraseWords, spinning: boolean): void {
  useChange(spinning, () => spinning && cue("spin"));
  useChange(message.text, () => {
    if (spinning || !message.text) return;
    announce(message.tone === "good" ? `${message.text} ${describePhrase(words)}` : message.text);
    cue(message.tone === "good" || message.tone === "bad" ? message.tone : "mark");
  });
}
