import type { JSX } from "preact";
import type { Settings } from "../../../../core/engine/rules.ts";
import { wheelHomework } from "../../../../core/games/wheel/homework.ts";
import type { WheelSettings } from "../../../../core/games/wheel/match/rules.ts";
import { MAX_TURN_SIDES, WHEEL_RULES } from "../../../../core/games/wheel/match/rules.ts";
import { loadPhrases } from "../../../../core/words/files.ts";
import { suitsWheel } from "../../../../core/words/pack.ts";
import type { MatchOutcome, WheelMatchGame } from "../../../kit/records/game-records.ts";
import type { RoomGame, RuleText } from "../../../kit/room/room-game.ts";
import { languageRuleText, nameSeconds, sharedRuleTexts } from "../../../kit/room/rule-texts.ts";
import { readWordFile } from "../../../kit/words/word-files.ts";
import { formatNumber, withMeaning } from "../../../locales/format.ts";
import { commonText, wheelText } from "../../../locales/play.ts";
import { statsText } from "../../../locales/results.ts";
import { doedleRoomText, wheelRoomText } from "../../../locales/room.ts";
import { optionsText } from "../../../locales/settings.ts";
import { DialogButton } from "../../../ui/Dialog.tsx";
import { deferred } from "../../../ui/deferred.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { WheelActions } from "../Actions.tsx";
import { Categories } from "../board/Categories.tsx";
import { WheelAlone } from "./Alone.tsx";
import { Chances } from "./Chances.tsx";
import { WheelRoomPlay } from "./Play.tsx";
import type { WheelReplay } from "./Replay.tsx";
import { PhraseHeading, WheelReplayStage } from "./Replay.tsx";
import { WheelScreen } from "./Screen.tsx";
import { TurnClock } from "./Stage.tsx";

const Help = deferred(async () => (await import("../Help.tsx")).WheelHelp);

function CategoryControl(props: {
  value: readonly string[];
  settings: Settings;
  onChange(value: unknown): void;
}): JSX.Element | null {
  const { language } = props.settings;
  const phrases = useLoaded(language, () => loadPhrases(readWordFile, language));
  if (phrases.state !== "ready") return null;
  const text = optionsText();
  const all = [...new Set(phrases.value.map(({ category }) => category))];
  const chosen = props.value.filter((category) => all.includes(category));
  return (
    <div class="field">
      {text.categories}
      <DialogButton
        class="link"
        label={chosen.join(", ") || text.allCategories}
        title={text.categories}
      >
        <Categories all={all} chosen={chosen} onChange={props.onChange} />
      </DialogButton>
    </div>
  );
}

function ruleTexts(): Record<keyof WheelSettings, RuleText> {
  const [text, options] = [wheelRoomText(), optionsText()];
  type Format = WheelSettings["format"];
  return {
    format: {
      label: doedleRoomText().format,
      nameOf: (format: Format) => text.formats[format],
      noteOf: (format: Format) => text.formatNotes[format],
    },
    words: { label: text.phrases, factOf: text.phraseCount },
    turnMs: { label: text.turnTime, nameOf: nameSeconds },
    solveMs: { label: text.solveTime, nameOf: nameSeconds },
    phraseMs: { label: text.phraseTime, nameOf: nameSeconds },
    ...sharedRuleTexts(),
    language: languageRuleText(),
    categories: { label: options.categories, Control: CategoryControl },
    showHints: { label: options.showHints },
  };
}

function recordOf({ rules, phrases, players }: WheelReplay, outcome: MatchOutcome): WheelMatchGame {
  const played = (players[0]?.goes ?? []).flatMap(({ number, status, earned }) => {
    const { text, meaning } = phrases[number] ?? {};
    return text ? [{ text, meaning, solved: status === "solved", earned }] : [];
  });
  return { game: "wheel-match", ...outcome, language: rules.language, phrases: played };
}

function Recap({ game }: { game: WheelMatchGame }): JSX.Element {
  const text = wheelRoomText();
  return (
    <section class="card stack">
      <h2>{text.yourPhrases}</h2>
      <ol class="phrase-list">
        {game.phrases.map(({ text: phrase, meaning, solved, earned }, index) => (
          <li key={index}>
            <bdi>{withMeaning(phrase, meaning)}</bdi>
            {solved && (
              <span role="img" aria-label={text.states.solved}>
                <Icon name="check" />
              </span>
            )}
            <b class="display">{formatNumber(earned)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

export const wheelRoomGame: RoomGame = {
  id: "wheel",
  rules: WHEEL_RULES,
  lingerMs: 3500,
  name: () => commonText().wheel,
  suits: suitsWheel,
  wording: wheelRoomText,
  ruleTexts,
  // Without teams, so many play all at once in any case.
  advise: ({ format }, { players, teams }) =>
    format === "turns" && teams > 0 && players > 2 * MAX_TURN_SIDES
      ? { text: wheelRoomText().crowd }
      : null,
  formatScore: (points) => statsText().points(points),
  explain: ({ refused }) => ({ ...wheelText().refusals, ...wheelRoomText().refusals })[refused],
  describeLostMove: () => wheelRoomText().undelivered,
  Help: ({ alone }) => <Help topic={alone ? "wheel" : "wheelRoom"} />,
  Progress: Chances,
  Play: WheelRoomPlay,
  homeworkRules: wheelHomework.rules,
  Alone: WheelAlone,
  Screen: WheelScreen,
  Clock: TurnClock,
  recordOf,
  Actions: WheelActions,
  Recap,
  ReplayHeading: PhraseHeading,
  ReplayStage: WheelReplayStage,
  moveTimes: (_, shown: WheelReplay["players"]) =>
    shown
      .flatMap(({ goes }) => goes.flatMap(({ deeds }) => deeds.map(({ at }) => at)))
      .sort((a, b) => a - b),
};
