import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { newRun } from "../../../../core/game/played.ts";
import type { RunView } from "../../../../core/game/view.ts";
import type { SpellView } from "../../../../core/games/spell/board.ts";
import { spellPlay } from "../../../../core/games/spell/play.ts";
import { speechOf } from "../../../../core/games/spell/prompt.ts";
import type { SpellRunRules, SpellWord } from "../../../../core/games/spell/schemas.ts";
import { inRandomOrder } from "../../../../core/games/spell/words.ts";
import { codeOf } from "../../../../core/languages/language.ts";
import { spellText, studyText } from "../../../locales/spell.ts";
import { type LocalLink, localLink } from "../../../run/local-link.ts";
import { useRun } from "../../../run/use-run.ts";
import type { StudyProps } from "../../../run/web-game.ts";
import { Button } from "../../../ui/Button.tsx";
import { closeOnBack } from "../../../ui/back-button.ts";
import { Alert } from "../../../ui/fields.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { HearButton } from "../board/HearButton.tsx";
import { useVoice } from "../voice.ts";
import { Round } from "./Round.tsx";
import "../board/words.css";

type Props = StudyProps<SpellRunRules, SpellWord>;

/** A run that counts for nothing, and so is kept nowhere. */
function openTry({ rules: set, words: all }: Props): LocalLink {
  const [rules, words] = [{ ...set, waitsForNext: true }, inRandomOrder(all, Math.random)];
  const run = newRun(
    spellPlay,
    { id: "", origin: { kind: "free" }, rules },
    { now: Date.now(), random: Math.random, words },
  );
  return localLink(spellPlay, run, words, { read: () => undefined, save: () => {} });
}

function TryOut({ onEnd, ...props }: Props & { onEnd: () => void }): JSX.Element {
  const text = studyText();
  const link = useRun(() => openTry(props), []);
  const view = link.view.value as RunView<SpellRunRules, SpellView>;
  useEffect(() => void (view.endedBy && onEnd()), [view.endedBy]);
  useEffect(() => closeOnBack(onEnd), []);
  const status = (
    <>
      <span class="pill">{text.trying}</span>
      <Button label={text.back} look="link" onClick={onEnd} />
    </>
  );
  return (
    <Page
      {...props.page}
      back={null}
      status={status}
      language={props.rules.language}
      class="spelling"
    >
      <Round view={view} link={link} />
    </Page>
  );
}

/** A homework's words to read, hear and try, before the attempt that counts. */
export function Study(props: Props): JSX.Element {
  const text = studyText();
  const { rules, words, page, alert, onBegin } = props;
  const [isTrying, setTrying] = useState(false);
  const voice = useVoice(rules.language);
  if (isTrying) return <TryOut {...props} onEnd={() => setTrying(false)} />;
  return (
    <Page {...page} language={rules.language} class="narrow">
      <div class="stack">
        <section class="card stack" data-testid="study">
          <div>
            <h2>{text.title}</h2>
            <p class="muted">{text.intro}</p>
          </div>
          <ol class="spell-words">
            {words.map((word, at) => (
              <li key={at}>
                <div>
                  <b translate={false}>
                    <bdi lang={codeOf(rules.language)}>{word.text}</bdi>
                  </b>
                  <p class="muted">
                    <bdi>{word.meaning}</bdi>
                  </p>
                </div>
                <HearButton
                  voice={voice}
                  speech={speechOf(word)}
                  label={spellText().hearWord(word.text)}
                />
              </li>
            ))}
          </ol>
          <Button label={text.try} onClick={() => setTrying(true)} />
        </section>
        <section class="card stack">
          <p>{text.beginNote}</p>
          {alert && <Alert text={alert} />}
          <Button label={text.begin} look="primary large" onClick={onBegin} />
        </section>
      </div>
    </Page>
  );
}
