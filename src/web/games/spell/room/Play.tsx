import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { NO_REPLY, type Solution } from "../../../../core/games/spell/board.ts";
import type { SpellRules } from "../../../../core/games/spell/match/rules.ts";
import type { OwnBoard, RoundView } from "../../../../core/games/spell/match/view.ts";
import type { SpellMove } from "../../../../core/games/spell/schemas.ts";
import { matchText } from "../../../locales/room.ts";
import { spellRoomText, spellText } from "../../../locales/spell.ts";
import { RoundFacts } from "../../../match/clocks.tsx";
import { MatchPage, standstillOf, useSpokenCountIn } from "../../../match/MatchPage.tsx";
import type { MatchProps } from "../../../match/room/live-room.ts";
import { sendMove } from "../../../match/room/live-room.ts";
import { describeTie, Standings } from "../../../match/Standings.tsx";
import { useOwnBoard } from "../../../match/use-own-board.ts";
import { announce } from "../../../ui/announce.tsx";
import { cue } from "../../../ui/cues.ts";
import { useChange } from "../../../ui/use-change.ts";
import { AnswerForm } from "../board/AnswerForm.tsx";
import { describeAnswered, Feedback, praiseOf } from "../board/Feedback.tsx";
import { Question } from "../board/Question.tsx";
import { useVoice } from "../voice.ts";
import { ForWatchers } from "./ForWatchers.tsx";
import "./room.css";

export type SpellMatchProps = MatchProps<SpellRules, RoundView>;

export function SpellRoomPlay(props: SpellMatchProps): JSX.Element {
  const { seat, board, hasBoard } = useOwnBoard<OwnBoard>(props);
  return (
    <MatchPage
      {...props}
      hasBoard={hasBoard}
      forWatchers={<ForWatchers {...props} word={seat?.forHost as Solution | undefined} />}
    >
      {board && <OwnAnswer {...props} board={board} previous={seat?.previous ?? null} />}
    </MatchPage>
  );
}

function OwnAnswer({
  board,
  previous,
  ...props
}: SpellMatchProps & { board: OwnBoard; previous: OwnBoard | null }): JSX.Element {
  const [text, inRoom] = [spellText(), spellRoomText()];
  const { view, match } = props;
  const { prompt, ended } = match.play;
  const [typed, setTyped] = useState("");
  const [message, setMessage] = useState("");
  const voice = useVoice(match.rules.language);
  const countIn = useSpokenCountIn(props);
  const isOpen = prompt && countIn === 0 && board.number === match.wordNumber;
  const own = [board, previous].find((each) => each?.number === ended?.number);
  const answered = !isOpen &&
    ended && { reply: own?.reply ?? NO_REPLY, solution: ended, streak: own?.streak ?? 0 };
  const mayAnswer = isOpen && board.status === "open" && !view.paused;
  const waiting = board.reply?.typed ? inRoom.waiting : inRoom.skipped;
  const verdict = board.status === "solved" ? praiseOf(board) : waiting;
  useChange(`${board.number}:${Boolean(isOpen)}`, () => {
    setTyped("");
    setMessage("");
    if (answered) announce(describeAnswered(answered));
    else if (prompt?.hint && isOpen) announce(prompt.hint);
  });
  useChange(board.reply?.verdict, () => {
    if (!board.reply) return;
    cue(board.status === "solved" ? "good" : "mark");
    if (isOpen) announce(verdict);
  });
  // The keys stay between words, so that nothing jumps.
  const keys = useRef("");
  keys.current = prompt?.keys ?? keys.current;

  const send = async (move: SpellMove): Promise<void> => {
    if (mayAnswer) setMessage((await sendMove(props, board.number, move)) ?? "");
  };
  const card = (): JSX.Element => {
    if (answered) return <Feedback {...answered} voice={voice} />;
    if (!isOpen) return <p class="spell-verdict display">{matchText().getReady}</p>;
    if (board.reply) return <p class="spell-verdict display">{verdict}</p>;
    return (
      <Question
        key={board.number}
        prompt={prompt}
        voice={voice}
        typed={typed}
        first={board.first}
      />
    );
  };
  const news = match.stage === "sudden-death" && !answered && describeTie(props);
  return (
    <div class="spell-match">
      <AnswerForm
        isRight={(answered ? own : board)?.status === "solved"}
        typed={typed}
        keys={keys.current}
        withCapitals={match.rules.letterCase}
        action={text.check}
        placeholder={countIn > 0 ? inRoom.nextIn(countIn) : undefined}
        isIdle={!mayAnswer}
        message={standstillOf(props) ?? (message || news || "")}
        onType={setTyped}
        onSubmit={(answer) => send({ type: "answer", text: answer })}
        wayOut={
          mayAnswer
            ? { label: text.skip, disabled: typed !== "", onClick: () => send({ type: "skip" }) }
            : undefined
        }
      >
        {card()}
      </AnswerForm>
      <aside aria-label={matchText().standings}>
        <RoundFacts {...props} number={answered ? answered.solution.number : board.number} />
        <Standings {...props} />
      </aside>
    </div>
  );
}
