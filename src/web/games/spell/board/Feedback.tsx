import type { JSX } from "preact";
import type { Solution } from "../../../../core/games/spell/board.ts";
import type { Difference, Letter } from "../../../../core/games/spell/difference.ts";
import { differenceFrom, isAttempt, isNearMiss } from "../../../../core/games/spell/difference.ts";
import { spellingsOf } from "../../../../core/games/spell/prompt.ts";
import type { Reply } from "../../../../core/games/spell/schemas.ts";
import { isolate } from "../../../locales/format.ts";
import { spellText } from "../../../locales/spell.ts";
import { useLettersLang } from "../../../ui/letters-language.ts";
import type { Voice } from "../voice.ts";
import { HearButton } from "./HearButton.tsx";
import { WordTiles } from "./WordTiles.tsx";

export interface Answered {
  readonly reply: Reply;
  readonly solution: Solution;
  readonly streak: number;
  readonly isRepeat?: boolean;
}

const SHORTEST_STREAK = 2;

function differenceIn({ reply, solution }: Answered): Difference {
  return differenceFrom(reply.typed, spellingsOf(solution), reply.verdict === "case");
}

const spelled = (letters: readonly Letter[]): string => letters.map(({ sign }) => sign).join("");

export function withNote({ text, note = "" }: Solution): string {
  return note.split(", ").every((part) => text.includes(part)) ? text : `${text} (${note})`;
}

export function praiseOf({ streak, isRepeat }: Pick<Answered, "streak" | "isRepeat">): string {
  const text = spellText();
  if (isRepeat) return text.rightAgain;
  return streak < SHORTEST_STREAK ? text.right : `${text.right} ${text.streak(streak)}`;
}

function headlineOf(answered: Answered): string {
  const { typed, verdict } = answered.reply;
  const { misses } = spellText();
  if (verdict === "right") return praiseOf(answered);
  if (!typed) return misses.skipped;
  return misses[verdict === "spelling" && isNearMiss(differenceIn(answered)) ? "near" : verdict];
}

/** For a screen reader, which spells out a word that was missed. */
export function describeAnswered(answered: Answered): string {
  const text = spellText();
  const { wanted } = differenceIn(answered);
  const letters =
    answered.reply.verdict === "right" ? "" : `: ${wanted.map(({ sign }) => sign).join(", ")}`;
  return `${headlineOf(answered)} ${text.itIs} ${spelled(wanted)}${letters}`;
}

function Marked({
  letters,
  as: Mark,
}: {
  letters: readonly Letter[];
  as: "del" | "ins";
}): JSX.Element {
  return (
    <>{letters.map(({ sign, differs }, at) => (differs ? <Mark key={at}>{sign}</Mark> : sign))}</>
  );
}

/** How an answer went: tiles for a right one, and for a miss what differs. */
export function Feedback({ voice, ...answered }: Answered & { voice: Voice }): JSX.Element {
  const text = spellText();
  const { reply, solution } = answered;
  const difference = differenceIn(answered);
  const wanted = spelled(difference.wanted);
  // In some other word altogether, letters that happen to agree teach nothing.
  const isMarked = reply.verdict !== "spelling" || isAttempt(difference);
  const others = spellingsOf(solution).filter((spelling) => spelling !== wanted);
  const also = others.length > 0 && text.also(others.map(isolate).join(", "));
  // A note is easiest to read where the list has it: "der Hund, -e".
  const notes = [solution.note ? withNote(solution) : also, solution.meaning];
  const word = { lang: useLettersLang(), dir: "auto", translate: false } as const;
  return (
    <>
      <p class="spell-verdict display" data-testid="verdict" data-value={reply.verdict}>
        {headlineOf(answered)}
      </p>
      {reply.verdict === "right" ? (
        <WordTiles text={wanted} />
      ) : (
        <div class="spell-difference" style={{ "--signs": wanted.length }}>
          {reply.typed && (
            <p class="spell-typed">
              <small>{text.youWrote}</small>{" "}
              <span {...word}>
                {isMarked ? <Marked letters={difference.typed} as="del" /> : reply.typed}
              </span>
            </p>
          )}
          <p class="spell-wanted">
            <span {...word} data-testid="answer">
              {isMarked ? <Marked letters={difference.wanted} as="ins" /> : wanted}
            </span>
            <HearButton voice={voice} speech={[wanted]} label={text.hear} />
          </p>
        </div>
      )}
      <p class="spell-notes" dir="auto">
        {notes.filter(Boolean).join(" · ")}
      </p>
    </>
  );
}
