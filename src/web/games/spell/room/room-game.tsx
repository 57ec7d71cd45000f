import type { JSX } from "preact";
import type { KeptMatch } from "../../../../core/game/played.ts";
import type { RunRules } from "../../../../core/game/run.ts";
import { NO_REPLY, tryOf } from "../../../../core/games/spell/board.ts";
import { SPELL_MATCH_RULES } from "../../../../core/games/spell/match/rules.ts";
import type { KeptWord } from "../../../../core/games/spell/schemas.ts";
import { entryOfWord } from "../../../../core/games/spell/words.ts";
import type { Standing } from "../../../../core/room/view.ts";
import { boardText } from "../../../locales/play.ts";
import { spellRoomText, spellText } from "../../../locales/spell.ts";
import { ProgressStrip } from "../../../match/ProgressStrip.tsx";
import type { RoomGame } from "../../../match/room/room-game.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { explainAnswerRefusal } from "../board/messages.ts";
import { WordList } from "../board/Words.tsx";
import { SpellRoomPlay } from "./Play.tsx";
import { Answers, type SpellReplay, WordHeading } from "./Replay.tsx";
import { SpellScreen } from "./Screen.tsx";

const Help = deferred(async () => (await import("../Help.tsx")).SpellHelp);

type Kept = KeptMatch<RunRules, KeptWord>;

/** A wrong answer gets no colour of its own beside a name. */
function HasAnswered({ of }: { of: Standing }): JSX.Element {
  const { answered, endings } = spellRoomText();
  const board = of.board === "missed" ? "unfinished" : of.board;
  return (
    <ProgressStrip
      of={{ ...of, board }}
      tries={1}
      label={of.progress > 0 ? answered : endings.unfinished}
    />
  );
}

function keep({ rules, words, players }: SpellReplay): ReturnType<RoomGame["keep"]> {
  const boards = (players[0]?.boards ?? []).flatMap(({ number, reply, expired }) => {
    const word = words[number]?.word;
    return word && (reply || expired) ? { word, reply: reply ?? NO_REPLY } : [];
  });
  return { rules: { language: rules.language, words: null, countdownMs: null }, boards };
}

export const spellRoomGame: RoomGame = {
  id: "spell",
  rules: SPELL_MATCH_RULES,
  lingerMs: 4000,
  name: () => spellText().name,
  wording: spellRoomText,
  advise(_, { packWords, bots }) {
    const { needsPack, noBots } = spellRoomText();
    if (packWords === 0) return needsPack;
    return bots > 0 ? noBots : null;
  },
  formatScore: (points) => boardText().words(points),
  explain: explainAnswerRefusal,
  describeLostMove: () => spellRoomText().undelivered,
  Help: () => <Help inRoom />,
  Progress: HasAnswered,
  Play: SpellRoomPlay,
  Screen: SpellScreen,
  keep,
  missesOf: ({ boards }: Kept) =>
    boards.flatMap(({ word, reply }) => (reply.verdict === "right" ? [] : entryOfWord(word))),
  Recap: ({ kept }: { kept: Kept }) => (
    <WordList
      lines={kept.boards.map(({ word, reply }) => ({
        text: word.text,
        meaning: word.meaning,
        answer: tryOf(reply),
      }))}
    />
  ),
  ReplayHeading: WordHeading,
  ReplayStage: Answers,
  moveTimes: (_, shown: SpellReplay["players"]) =>
    shown.flatMap(({ boards }) => boards.flatMap(({ at }) => at ?? [])).sort((a, b) => a - b),
};
