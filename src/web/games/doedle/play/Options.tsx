import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { boardCountOf } from "../../../../core/games/doedle/play.ts";
import { WORD_LENGTHS } from "../../../../core/languages/letters.ts";
import { changeSettings, MAX_MINUTES, settings } from "../../../data/settings.ts";
import { optionsText } from "../../../locales/settings.ts";
import type { FreeOptionsProps } from "../../../run/play-props.ts";
import { Button } from "../../../ui/Button.tsx";
import { Choice, Section, Select, Switch } from "../../../ui/fields.tsx";
import { GameLanguageChoice } from "../../../ui/page/LanguageChoice.tsx";
import { useAddress } from "../../../ui/use-address.ts";

const HOUSE_RULES = {
  daily: [],
  builtIn: ["easy", "skip"],
  pack: ["skip", "showHints", "anyGuess"],
} as const;

/** Several boards have no hard mode. A daily has one word for all, which is neither easy nor skipped. */
function HouseRules({ of, boards }: { of: keyof typeof HOUSE_RULES; boards: number }): JSX.Element {
  const text = optionsText();
  const names = [
    ...(boards > 1 ? [] : ["hardMode" as const]),
    "showMissed" as const,
    ...HOUSE_RULES[of],
  ];
  const notes = { hardMode: text.hardModeNote, easy: text.easyNote, skip: text.skipNote };
  return (
    <Section title={text.houseRules}>
      {names.map((name) => (
        <Switch
          key={name}
          label={text[name]}
          note={notes[name as keyof typeof notes]}
          value={settings.value[name]}
          onChange={(on) => changeSettings({ [name]: on })}
        />
      ))}
    </Section>
  );
}

export function DailyOptions(props: { boards: number; isUnderWay: boolean }): JSX.Element {
  return (
    <>
      <HouseRules of="daily" boards={props.boards} />
      {props.isUnderWay && <p class="muted">{optionsText().nextRun}</p>}
    </>
  );
}

const asOption = (count: number): [number, string] => [count, String(count)];

export function FreeOptions({ pack, onFinish }: FreeOptionsProps): JSX.Element {
  const text = optionsText();
  const { minutes, packMinutes, length } = settings.value;
  const [{ query }, setAddress] = [useLocation(), useAddress()];
  const boards = pack ? 1 : boardCountOf(query.boards);
  return (
    <>
      {onFinish && (
        <>
          <p class="muted">{text.nextRun}</p>
          <Button label={text.finishRun} onClick={onFinish} />
        </>
      )}
      <Section title={text.game}>
        <Select<number>
          label={text.countdown}
          value={pack ? packMinutes : minutes}
          options={Array.from({ length: MAX_MINUTES + 1 }, (_, each) => [
            each,
            each ? text.minutes(each) : text.none,
          ])}
          onChange={(chosen) => changeSettings({ [pack ? "packMinutes" : "minutes"]: chosen })}
        />
        {!pack && (
          <Choice<number>
            label={text.length}
            value={length}
            options={WORD_LENGTHS.map(asOption)}
            onChange={(length) => changeSettings({ length })}
          />
        )}
        {!pack && !onFinish && (
          <Choice<number>
            label={text.boards}
            value={boards}
            options={[1, 2, 4].map(asOption)}
            onChange={(count) => setAddress({ boards: count > 1 ? String(count) : null })}
          />
        )}
        {!pack && <GameLanguageChoice />}
      </Section>
      <HouseRules of={pack ? "pack" : "builtIn"} boards={boards} />
    </>
  );
}
