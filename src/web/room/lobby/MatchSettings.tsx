import type { JSX } from "preact";
import type { MatchRules } from "../../../core/doedle/match/state.ts";
import { boardText } from "../../i18n/board.ts";
import { hostText } from "../../i18n/host.ts";
import { LANGUAGE_NAMES, optionsText } from "../../i18n/options.ts";
import {
  CountdownSelect,
  HouseRules,
  LanguageChoice,
  LengthChoice,
} from "../../settings/rule-fields.tsx";
import { Choice, Section, Select } from "../../ui/fields.tsx";
import type { RoomProps } from "../live-room.ts";
import { useCommands } from "../use-commands.tsx";
import { PackSelect } from "./PackSelect.tsx";

const WORD_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 50];
const WORD_SECONDS = [30, 45, 60, 90, 120, 180, 300];
const FALLBACK_WORDS = 5;

export function MatchSettings(props: RoomProps): JSX.Element {
  const text = hostText();
  const { settings, pack } = props.view;
  const { send, problem } = useCommands(props.room);
  const set = (settings: Partial<MatchRules>): void => void send({ type: "configure", settings });
  // A match has to end somehow, so one without a countdown gets a number of words.
  const setMinutes = (minutes: number): void =>
    set(
      minutes
        ? { countdownMs: minutes * 60_000 }
        : { countdownMs: null, words: settings.words ?? FALLBACK_WORDS },
    );
  const orNoLimit = (options: [number, string][]): [number | null, string][] => [
    [null, text.noLimit],
    ...options,
  ];
  return (
    <>
      <Section title={text.match}>
        <Choice
          label={text.format}
          value={settings.format}
          options={(["classic", "sprint"] as const).map((name) => [name, text.formats[name]])}
          onChange={(format) => set({ format })}
        />
        <p class="muted">{text.formatNotes[settings.format]}</p>
        <CountdownSelect value={(settings.countdownMs ?? 0) / 60_000} onChange={setMinutes} />
        <Select
          label={text.words}
          value={settings.words}
          options={orNoLimit(WORD_COUNTS.map((count) => [count, String(count)]))}
          onChange={(words) => set({ words })}
        />
        {problem}
        {settings.format === "classic" && (
          <>
            <Select
              label={text.wordTime}
              value={settings.wordMs}
              options={orNoLimit(WORD_SECONDS.map((time) => [time * 1000, text.seconds(time)]))}
              onChange={(wordMs) => set({ wordMs })}
            />
            <Choice
              label={text.quota}
              value={settings.quota}
              options={[1, 2, 3].map((quota) => [quota, String(quota)])}
              onChange={(quota) => set({ quota })}
            />
          </>
        )}
        <PackSelect {...props} />
        {!pack && (
          <>
            <LanguageChoice value={settings.language} onChange={(language) => set({ language })} />
            <LengthChoice value={settings.length} onChange={(length) => set({ length })} />
          </>
        )}
      </Section>
      <HouseRules rules={settings} pack={pack !== null} onChange={set} />
    </>
  );
}

/** The same settings, for those who can only read them. */
export function MatchSummary({ view }: RoomProps): JSX.Element {
  const text = hostText();
  const options = optionsText();
  const { settings, pack } = view;
  const facts = [
    settings.countdownMs && options.minutes(Math.ceil(settings.countdownMs / 60_000)),
    settings.words && boardText().words(settings.words),
    LANGUAGE_NAMES[settings.language],
    pack?.name ?? boardText().letters(settings.length),
    settings.hardMode && options.hardMode,
    settings.showMissed && options.showMissed,
    settings.anyGuess && options.anyGuess,
  ];
  return (
    <>
      <h2>{text.formats[settings.format]}</h2>
      <p>{text.formatNotes[settings.format]}</p>
      <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
    </>
  );
}
