import type { JSX } from "preact";
import { markGuess } from "../../core/marks.ts";
import { helpText } from "../i18n/help.ts";
import { Tiles } from "../ui/Tiles.tsx";
import "./help.css";

export type HelpTopic = "wheel" | "doedle" | "match";

const SAMPLES = [
  ["A", "correct"],
  ["B", "present"],
  ["C", "absent"],
] as const;

export function Help({ topic }: { topic: HelpTopic }): JSX.Element {
  const text = helpText();
  const { answer, guess } = text.example;
  return (
    <>
      <ol class="help-steps">
        {text[topic].map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {topic !== "wheel" && (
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
      )}
      <p class="muted">{text.houseRules}</p>
    </>
  );
}
