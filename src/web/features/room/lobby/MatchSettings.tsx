import type { JSX } from "preact";
import type { Preset } from "../../../../core/game/rules.ts";
import { PRESETS, presetIn } from "../../../../core/game/rules.ts";
import type { ClientCommand } from "../../../../core/room/commands.ts";
import { isInLineUp } from "../../../../core/room/survey.ts";
import { ruleTextsOf } from "../../../games/rule-texts.ts";
import { hostText } from "../../../locales/room.ts";
import { optionsText } from "../../../locales/settings.ts";
import type { RoomProps } from "../../../match/room/live-room.ts";
import { useCommands } from "../../../match/room/use-commands.tsx";
import { Choice, Section } from "../../../ui/fields.tsx";
import type { ShownRule } from "../../../ui/rules/RuleField.tsx";
import { nameOfValue, RuleField, rulesOnShow } from "../../../ui/rules/RuleField.tsx";
import { RoomGameChoice } from "../GameChoice.tsx";
import { PackSelect } from "./PackSelect.tsx";
import { OwnTeam, TeamChoice } from "./TeamChoice.tsx";

function shownRules({ room, view }: RoomProps): ShownRule[] {
  const game = room.game.value;
  return rulesOnShow(ruleTextsOf(game.id), game.rules, view.settings, view.pack !== null);
}

export function MatchSettings(props: RoomProps): JSX.Element {
  const { send, problem } = useCommands(props.room);
  const configure = (settings: object): void =>
    void send({ type: "configure", settings } as ClientCommand);
  const field = (shown: ShownRule): JSX.Element => (
    <RuleField key={shown.name} shown={shown} settings={props.view.settings} onChange={configure} />
  );
  const rules = shownRules(props);
  const players = props.room.standings.value.filter(isInLineUp);
  const advice = props.room.game.value.advise(props.view.settings, {
    players: players.length,
    bots: players.filter(({ bot }) => bot).length,
    teams: props.view.teams.length,
    packWords: props.view.pack?.words ?? 0,
  });
  const switches = rules.filter(({ rule }) => rule.control === "switch");
  const [format, ...others] = rules.filter(({ rule }) => rule.control !== "switch");
  return (
    <>
      <Section title={hostText().match}>
        <RoomGameChoice {...props} />
        <PresetChoice {...props} onChange={(preset) => send({ type: "preset", preset })} />
        {format && field(format)}
        {advice && (
          <p class="lobby-advice" role="status">
            {advice}
          </p>
        )}
        <TeamChoice {...props} />
        <PackSelect {...props} />
        {problem}
      </Section>
      <details class="all-settings">
        <summary>
          {hostText().allSettings}
          <small>{factsOf(props)}</small>
        </summary>
        <div class="stack">
          <div class="fields">{others.map(field)}</div>
          <Section title={optionsText().houseRules}>{switches.map(field)}</Section>
        </div>
      </details>
    </>
  );
}

function PresetChoice({
  room,
  view,
  onChange,
}: RoomProps & { onChange: (preset: Preset) => void }): JSX.Element {
  const text = hostText();
  const preset = presetIn(room.game.value.rules, view.settings);
  return (
    <>
      <Choice
        label={text.preset}
        value={preset}
        options={PRESETS.map((name) => [name, text.presets[name]])}
        onChange={(name) => name && onChange(name)}
      />
      <p class="muted">{preset ? text.presetNotes[preset] : text.ownRules}</p>
    </>
  );
}

function factsOf(props: RoomProps): string {
  const facts = shownRules(props).map(
    ({ value, text }) => value && (text.factOf?.(value) ?? (value === true && text.label)),
  );
  return facts.filter(Boolean).join(" · ");
}

/** The same settings, for those who can only read them. The first rule gives the match its name. */
export function MatchSummary(props: RoomProps): JSX.Element {
  const [format] = shownRules(props);
  return (
    <>
      {format && <h2>{`${props.room.game.value.name()}: ${nameOfValue(format, format.value)}`}</h2>}
      {format && <p>{format.text.noteOf?.(format.value)}</p>}
      <p class="muted">{[props.view.pack?.name, factsOf(props)].filter(Boolean).join(" · ")}</p>
      <OwnTeam {...props} />
    </>
  );
}
