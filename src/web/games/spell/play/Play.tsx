import type { JSX } from "preact";
import { countedBoards } from "../../../../core/game/result.ts";
import { countSolved } from "../../../../core/game/run.ts";
import { commonText } from "../../../locales/play.ts";
import { spellText } from "../../../locales/spell.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { Counter } from "../../../ui/Status.tsx";
import { Round, type SpellPlayProps } from "./Round.tsx";

const Help = deferred(async () => (await import("../Help.tsx")).SpellHelp);
const Result = deferred(async () => (await import("./Result.tsx")).Result);

/** A run from its first word to its result, in any mode. */
function SpellPlay(props: SpellPlayProps): JSX.Element {
  const { id, view, page, ending } = props;
  const { rules, endedBy } = view;
  const counted = countedBoards(view.boards);
  const result = endedBy && ending;
  const status = (
    <>
      <span class="pill">
        {commonText().progress(counted.length, rules.words ?? counted.length)}
      </span>
      <Counter
        icon="star"
        label={commonText().points}
        value={countSolved(counted)}
        testId="score"
      />
    </>
  );
  return (
    <Page
      status={!result && status}
      {...page}
      language={rules.language}
      class={result ? "narrow" : "spelling"}
      help={<Help />}
    >
      {result ? (
        <Result boards={counted} {...result} />
      ) : (
        <>
          <Round key={id} {...props} />
          {props.extra?.(view)}
        </>
      )}
      {props.children}
    </Page>
  );
}

export const spellPlayable = {
  name: () => spellText().name,
  Play: SpellPlay,
  canFinish: true,
  goesOnByItself: true,
};
