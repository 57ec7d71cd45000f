import type { JSX } from "preact";
import { BOT_LEVELS, type BotLevel } from "../../../core/match/form.ts";
import { lobbyText } from "../../locales/room.ts";
import { Select } from "../../ui/fields.tsx";

export function BotStrength(props: {
  value: BotLevel;
  onChange: (level: BotLevel) => void;
}): JSX.Element {
  const { strength, levels } = lobbyText();
  const options = BOT_LEVELS.map((each, index) => [each, `${index + 1}. ${levels[each]}`] as const);
  return <Select label={strength} options={options} {...props} />;
}
