import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { dailyRules, doedleOf } from "../../../core/daily/puzzles.ts";
import { DAILY_LENGTH, loadDailyWords } from "../../../core/daily/schedule.ts";
import { type BoardCount, boardCountOf } from "../../../core/games/doedle/solo.ts";
import { inOrder, type WordSource } from "../../../core/games/doedle/source.ts";
import { newRun } from "../../games/doedle/solo/new-run.ts";
import { SoloPlay } from "../../games/doedle/solo/SoloPlay.tsx";
import { isFinished, type SoloGame } from "../../kit/records/game-records.ts";
import type { DailyRequest } from "../../kit/records/progress.ts";
import { HouseRules } from "../../kit/settings/rule-fields.tsx";
import { loadLexicons, readWordFile } from "../../kit/words/word-files.ts";
import { dailyText, homeText } from "../../locales/home.ts";
import { optionsText } from "../../locales/settings.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { DailyPuzzle } from "./DailyPuzzle.tsx";
import { NextPuzzles } from "./NextPuzzles.tsx";

async function open(
  { language, date, id, origin, stored }: DailyRequest,
  boards: BoardCount,
): Promise<{ game: SoloGame; words: WordSource }> {
  const [lexicons, answers] = await Promise.all([
    loadLexicons(language, [DAILY_LENGTH]),
    loadDailyWords(readWordFile, language, date, boards),
  ]);
  const words = inOrder(answers, lexicons.get(DAILY_LENGTH));
  const rules = dailyRules(language, boards, settings.value.hardMode);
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

export function DailyDoedleScreen(): JSX.Element {
  const boards = boardCountOf(useLocation().query.boards);
  const puzzle = doedleOf(boards);
  const options = (languageChoice: JSX.Element, finish: (() => void) | null): JSX.Element => (
    <>
      {languageChoice}
      <HouseRules
        daily
        rules={settings.value}
        pack={false}
        several={boards > 1}
        onChange={changeSettings}
      />
      {finish && <p class="muted">{optionsText().nextRun}</p>}
    </>
  );
  return (
    <DailyPuzzle puzzle={puzzle} open={(request) => open(request, boards)}>
      {({ game, words }, strip, languageChoice) => (
        <SoloPlay
          title={dailyText().names[puzzle]}
          back="/daily"
          game={game}
          words={words}
          options={(finish) => options(languageChoice, finish)}
          extra={(played) => (
            <>
              {strip(played)}
              {isFinished(played) && <Onward />}
            </>
          )}
        />
      )}
    </DailyPuzzle>
  );
}
