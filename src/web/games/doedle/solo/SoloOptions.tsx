import type { JSX } from "preact";
import type { BoardCount } from "../../../../core/games/doedle/solo.ts";
import { GameLanguageChoice } from "../../../kit/settings/AppSettings.tsx";
import { CountdownSelect, HouseRules, LengthChoice } from "../../../kit/settings/rule-fields.tsx";
import { optionsText } from "../../../locales/settings.ts";
import { changeSettings, settings } from "../../../storage/settings.ts";
import { Choice, Section } from "../../../ui/fields.tsx";

interface SoloOptionsProps {
  pack: boolean;
  boards: BoardCount;
  onBoards: (boards: BoardCount) => void;
  /** Null unless a run is under way. */
  onFinish: (() => void) | null;
}

export function SoloOptions({ pack, boards, onBoards, onFinish }: SoloOptionsProps): JSX.Element {
  const text = optionsText();
  const { minutes, packMinutes, length } = settings.value;
  return (
    <>
      {onFinish && (
        <>
          <p class="muted">{text.nextRun}</p>
          <button type="button" class="button" onClick={onFinish}>
            {text.finishRun}
          </button>
        </>
      )}
      <Section title={text.game}>
        <CountdownSelect
          value={pack ? packMinutes : minutes}
          onChange={(minutes) =>
            changeSettings(pack ? { packMinutes: minutes } : { minutes, packMinutes })
          }
        />
        {!pack && <LengthChoice value={length} onChange={(length) => changeSettings({ length })} />}
        {!pack && !onFinish && (
          <Choice<BoardCount>
            label={text.boards}
            value={boards}
            options={([1, 2, 4] as const).map((count) => [count, String(count)])}
            onChange={onBoards}
          />
        )}
        {!pack && <GameLanguageChoice />}
      </Section>
      <HouseRules
        rules={settings.value}
        pack={pack}
        several={boards > 1}
        onChange={changeSettings}
      />
    </>
  );
}
