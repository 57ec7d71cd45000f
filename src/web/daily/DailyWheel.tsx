import type { JSX } from "preact";
import { loadDailyWheel } from "../../core/daily/schedule.ts";
import { dailyText } from "../i18n/daily.ts";
import { outcomeOf } from "../results/outcome.ts";
import { GameLanguageChoice } from "../settings/AppSettings.tsx";
import { isFinished, newWheel, type WheelGame } from "../storage/game-records.ts";
import { WheelPlay } from "../wheel/WheelPlay.tsx";
import { readWordFile } from "../words/word-files.ts";
import { DailyPuzzle, type DailyRequest } from "./DailyPuzzle.tsx";

async function open({ language, date, id, origin, stored }: DailyRequest): Promise<WheelGame> {
  if (stored?.game === "wheel") return stored;
  const setup = await loadDailyWheel(readWordFile, language, date);
  return newWheel(id, origin, setup);
}

export function DailyWheel(): JSX.Element {
  const title = dailyText().names.wheel;
  return (
    <DailyPuzzle puzzle="wheel" open={open}>
      {(game, strip) => (
        <WheelPlay
          title={title}
          back="/daily"
          game={game}
          solving={false}
          options={<GameLanguageChoice />}
          extra={(known) =>
            strip(isFinished(known) ? { won: outcomeOf(known).won, moves: known.events } : null)
          }
        />
      )}
    </DailyPuzzle>
  );
}
