import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { arrivals } from "../../data/changes.ts";
import { changeRulesOfPack, practiceGameOf, rulesOfPack } from "../../data/pack-rules.ts";
import { WEB_GAMES, webGame } from "../../games/list.ts";
import { formatDate } from "../../locales/dates.ts";
import { homeText } from "../../locales/home.ts";
import { practiceText } from "../../locales/homework.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { HomeLink, Notice, Pending } from "../../ui/Notice.tsx";
import { NoPackWords } from "../../ui/page/notices.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { useChange } from "../../ui/use-change.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useToday } from "../../ui/use-today.ts";
import { PracticePlay } from "./PracticePlay.tsx";
import { openPractice } from "./sitting.ts";
import { practiceDue } from "./waiting.ts";

function OtherPacksLink(): JSX.Element | null {
  const today = useToday();
  const due = useLoaded(today, () => practiceDue(today));
  if (due.state !== "ready" || !due.value) return null;
  const { href, count } = due.value;
  return <Link label={homeText().toPractise(count)} look="primary" href={href} />;
}

function Options({ id }: { id: string }): JSX.Element {
  const { form, PackOptions } = webGame(practiceGameOf(id).id);
  return (
    <>
      <Choice
        label={practiceText().game}
        value={form.id}
        options={WEB_GAMES.filter((game) => game.form.practice).map((game) => [
          game.form.id,
          game.name(),
        ])}
        onChange={(game) => changeRulesOfPack(id, { game })}
      />
      {PackOptions && <PackOptions pack={id} />}
    </>
  );
}

/** Goes through the words that are due, of a pack or of one of its categories. */
export function PracticeScreen(): JSX.Element {
  const text = practiceText();
  const id = useLocation().query.pack ?? "";
  const [turn, setTurn] = useState({ number: 0, more: false });
  const loaded = useLoaded(JSON.stringify([id, turn.number, rulesOfPack(id)]), () =>
    openPractice(id, turn.more),
  );
  const next = (more: boolean): void => setTurn({ number: turn.number + 1, more });
  // Midnight brings the new day's words, but does not take away one that is being played.
  useChange(useToday(), () => loaded.state === "ready" && !loaded.value?.sitting && next(false));
  useChange(arrivals.value, () => loaded.state === "ready" && !loaded.value && next(false));
  if (loaded.state !== "ready") return <Pending state={loaded.state} />;
  const options = <Options id={id} />;
  if (!loaded.value?.plan.words)
    return (
      <Page title={text.title} options={loaded.value && options}>
        <NoPackWords />
      </Page>
    );

  const { pack, plan, sitting } = loaded.value;
  if (sitting)
    return (
      <PracticePlay {...sitting} name={pack.name} options={options} onEnd={() => next(false)} />
    );
  const { fresh, known, words, next: comesBack } = plan;
  return (
    <Page title={text.title} class="narrow" options={options}>
      <Notice
        title={text.doneForToday}
        advice={`${text.known(known, words)}. ${comesBack ? text.comesBack(formatDate(comesBack, "full")) : ""}`}
      >
        <OtherPacksLink key={id} />
        {fresh.length > 0 && <Button label={text.more(fresh.length)} onClick={() => next(true)} />}
        <HomeLink />
      </Notice>
    </Page>
  );
}
