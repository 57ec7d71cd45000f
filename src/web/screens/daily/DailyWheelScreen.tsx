import type { JSX } from "preact";
import { loadDailyWheel } from "../../../core/daily/schedule.ts";
import { WheelPlay } from "../../games/wheel/solo/WheelPlay.tsx";
import { newWheel, type WheelGame } from "../../kit/records/game-records.ts";
import type { DailyRequest } from "../../kit/records/progress.ts";
import { readWordFile } from "../../kit/words/word-files.ts";
import { dailyText } from "../../locales/home.ts";
import { DailyPuzzle } from "./DailyPuzzle.tsx";

async function open({ language, date, id, origin, stored }: DailyRequest): Promise<WheelGame> {
  if (stored?.game === "wheel") return stored;
  const setup = await loadDailyWheel(readWordFile, language, date);
  return newWheel(id, origin, setup);
}

export function DailyWheelScreen(): JSX.Element {
  const title = dailyText().names.wheel;
  return (
    <DailyPuzzle puzzle="wheel" open={open}>
      {(game, strip, languageChoice) => (
        <WheelPlay
          title={title}
          back="/daily"
          game={game}
          solving={false}
          options={languageChoice}
          extra={strip}
        />
      )}
    </DailyPuzzle>
  );
}
