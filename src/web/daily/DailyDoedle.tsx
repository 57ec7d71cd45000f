import type { JSX } from "preact";
import { DAILY_LENGTH, loadDailyWord } from "../../core/daily/schedule.ts";
import { countSolved } from "../../core/doedle/board.ts";
import type { SoloRules } from "../../core/doedle/solo.ts";
import { type WordSource, wordSource } from "../../core/words/source.ts";
import { newRun } from "../doedle/new-run.ts";
import { SoloPlay } from "../doedle/SoloPlay.tsx";
import { dailyText } from "../i18n/daily.ts";
import { homeText } from "../i18n/home.ts";
import { optionsText } from "../i18n/options.ts";
import { GameLanguageChoice } from "../settings/AppSettings.tsx";
import { HouseRules } from "../settings/rule-fields.tsx";
import type { SoloGame } from "../storage/game-records.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { loadLexicons, readWordFile } from "../words/word-files.ts";
import { DailyPuzzle, type DailyRequest } from "./DailyPuzzle.tsx";
import { NextPuzzles } from "./NextPuzzles.tsx";

async function open(request: DailyRequest): Promise<{ game: SoloGame; words: WordSource }> {
  const { language, date, id, origin, stored } = request;
  const length = DAILY_LENGTH;
  const [lexicons, text] = await Promise.all([
    loadLexicons(language, [length]),
    loadDailyWord(readWordFile, language, date),
  ]);
  const entries = [{ text }];
  const words = wordSource({ lexicons, length, entries, history: [], random: Math.random });
  const rules: SoloRules = {
    language,
    length,
    countdownMs: null,
    words: 1,
    hardMode: settings.value.hardMode,
    anyGuess: false,
    showHints: false,
  };
  return { words, game: stored?.game === "doedle" ? stored : newRun(id, origin, rules, words) };
}

function Onward(): JSX.Element {
  return (
    <div class="daily-onward">
      <NextPuzzles />
      <a class="button primary large" href="/daily">
        {homeText().daily}
      </a>
    </div>
  );
}

export function DailyDoedle(): JSX.Element {
  const title = dailyText().names.doedle;
  const options = (finish: (() => void) | null): JSX.Element => (
    <>
      {finish && <p class="muted">{optionsText().nextRun}</p>}
      <GameLanguageChoice />
      <HouseRules rules={settings.value} pack={false} onChange={changeSettings} />
    </>
  );
  return (
    <DailyPuzzle puzzle="doedle" open={open}>
      {({ game, words }, strip) => (
        <SoloPlay
          title={title}
          back="/daily"
          game={game}
          words={words}
          options={options}
          extra={({ end, boards, startedAt }) => (
            <>
              {strip(
                end && { won: countSolved(boards) > 0, moves: [{ at: startedAt ?? end.at }, end] },
              )}
              {end && <Onward />}
            </>
          )}
        />
      )}
    </DailyPuzzle>
  );
}
