import type { JSX } from "preact";
import { markGuess } from "../../../core/games/doedle/marks.ts";
import { helpText } from "../../locales/settings.ts";
import { HelpSteps } from "../../ui/HelpSteps.tsx";
import { Tiles } from "../../ui/Tiles.tsx";

const SAMPLES = [
  ["A", "correct"],
  ["B", "present"],
  ["C", "absent"],
] as const;

export function DoedleHelp({ topic }: { topic: "doedle" | "match" | "oneByOne" }): JSX.Element {
  const text = helpText();
  const { answer, guess } = text.example;
  return (
    <HelpSteps steps={topic === "oneByOne" ? text.doedle.slice(0, 1) : text[topic]}>
      <div class="help-marks">
        {SAMPLES.map(([letter, mark]) => (
          <div key={mark}>
            <Tiles letters={letter} marks={[mark]} />
            {text.marks[mark]}
          </div>
        ))}
        <p>{text.repeats}</p>
        <Tiles letters={guess} marks={markGuess(answer, guess)} />
      </div>
    </HelpSteps>
  );
}
