import type { JSX } from "preact";
import { MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import { encodeChallenge } from "../../kit/challenge/link.ts";
import { scoreOf, winnerOf } from "../../kit/records/duel.ts";
import type { Rival, Score, SoloGame, WheelGame } from "../../kit/records/game-records.ts";
import type { Headline } from "../../kit/results/Verdict.tsx";
import { Sendable } from "../../kit/share/Sendable.tsx";
import { formatClock, formatNumber } from "../../locales/format.ts";
import { challengeText } from "../../locales/home.ts";
import { commonText, wheelText } from "../../locales/play.ts";
import { shareText } from "../../locales/results.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { DialogButton } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { useSite } from "../../ui/use-site.ts";
import "./duel.css";

interface DuelProps {
  game: "doedle" | "wheel";
  own: Score;
  rival: Rival;
}

export const nameOf = ({ name }: Rival): string => name || challengeText().friend;

export function headlineOf({ game, own, rival }: DuelProps): Headline {
  const winner = winnerOf(game, own, rival.score);
  return { won: winner === "you", text: challengeText().winners(nameOf(rival))[winner] };
}

/** The headline of a challenge that was played here, with the way to tell its sender. */
export function verdictOf(game: SoloGame | WheelGame, rival: Rival): Headline {
  const duel = { game: game.game, own: scoreOf(game, rival), rival };
  const action = (
    <DialogButton class="button primary" label={challengeText().reply}>
      <ReplyLink {...duel} />
    </DialogButton>
  );
  return { ...headlineOf(duel), action };
}

function ReplyLink(duel: DuelProps): JSX.Element {
  const { name } = settings.value;
  const reply = { game: "reply", of: duel.game, score: duel.own, challenger: duel.rival } as const;
  return (
    <>
      <p>{challengeText().replyNote(nameOf(duel.rival))}</p>
      <TextField
        label={shareText().name}
        value={name}
        maxLength={MAX_NAME_LENGTH}
        onChange={(name) => changeSettings({ name })}
      />
      <Sendable
        label={challengeText().replyLink}
        value={`${useSite().origin}/challenge#${encodeChallenge(reply, name)}`}
      />
    </>
  );
}

/** Both results of a challenge. It names no word, so a missed one stays hidden. */
export function Duel({ game, own, rival }: DuelProps): JSX.Element {
  const text = challengeText();
  const winner = winnerOf(game, own, rival.score);
  const heads =
    game === "wheel"
      ? [wheelText().phrase, commonText().points, wheelText().lives]
      : [text.words, text.guesses, text.time];
  const cellsOf = ([found, second, third]: Score): (string | number)[] => {
    if (game === "wheel") return [found ? "✓" : "✗", formatNumber(second), third];
    return found ? [found, second, formatClock(third * 1000)] : [0, "–", "–"];
  };
  const row = (who: "you" | "ghost", name: string, score: Score): JSX.Element => (
    <tr class={who === winner ? "ahead" : ""}>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      {cellsOf(score).map((cell, index) => (
        <td key={index}>{cell}</td>
      ))}
    </tr>
  );
  return (
    <section class="duel" data-testid="duel">
      <table>
        <thead>
          <tr>
            <td />
            {heads.map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row("you", text.you, own)}
          {row("ghost", nameOf(rival), rival.score)}
        </tbody>
      </table>
      <small class="muted">{text.ranking[game]}</small>
    </section>
  );
}
