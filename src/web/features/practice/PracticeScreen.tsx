import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { localDate } from "../../../core/base/dates.ts";
import { planPractice } from "../../../core/modes/practice.ts";
import { idOf } from "../../../core/words/pack.ts";
import { arrivals } from "../../data/changes.ts";
import { database } from "../../data/database.ts";
import { loadPack } from "../../data/pack-play.ts";
import { formatDate } from "../../locales/format.ts";
import { practiceText } from "../../locales/homework.ts";
import { Button } from "../../ui/Button.tsx";
import { HomeLink, Notice, Pending } from "../../ui/Notice.tsx";
import { NoPackWords } from "../../ui/page/notices.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { useChange } from "../../ui/use-change.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useToday } from "../../ui/use-today.ts";
import { PracticeLink } from "./PracticeLink.tsx";
import { PracticeWord } from "./PracticeWord.tsx";

/** Goes through the words of a pack that are due, one board at a time. */
export function PracticeScreen(): JSX.Element {
  const text = practiceText();
  const id = useLocation().query.pack ?? "";
  const [turn, setTurn] = useState({ number: 0, extra: 0 });
  const loaded = useLoaded(`${id}:${turn.number}`, async () => {
    const [pack, deck] = await Promise.all([loadPack(id), database("practice").get(id)]);
    return pack && { pack, extra: turn.extra, ...planPractice(pack, deck, localDate(Date.now())) };
  });
  const next = (extra: number): void => setTurn({ number: turn.number + 1, extra });
  // Midnight brings the new day's words, but does not take away one that is being played.
  useChange(useToday(), () => {
    const shown = loaded.state === "ready" && loaded.value;
    if (shown && shown.today.length + shown.extra === 0) next(0);
  });
  useChange(arrivals.value, () => loaded.state === "ready" && !loaded.value && next(0));
  if (loaded.state !== "ready") return <Pending state={loaded.state} />;
  if (!loaded.value?.words)
    return (
      <Page title={text.title}>
        <NoPackWords />
      </Page>
    );

  const { pack, today, fresh, extra, known, words, next: comesBack } = loaded.value;
  const queue = today.length > 0 ? today : fresh.slice(0, extra);
  const [entry] = queue;
  if (entry) {
    return (
      <PracticeWord
        key={`${id}:${idOf(entry)}`}
        pack={pack}
        entry={entry}
        left={queue.length}
        onNext={() => next(Math.max(0, extra - 1))}
      />
    );
  }
  return (
    <Page title={text.title} class="narrow">
      <Notice
        title={text.doneForToday}
        advice={`${text.known(known, words)}. ${comesBack ? text.comesBack(formatDate(comesBack, "full")) : ""}`}
      >
        <PracticeLink key={id} />
        {fresh.length > 0 && (
          <Button label={text.more(fresh.length)} onClick={() => next(fresh.length)} />
        )}
        <HomeLink />
      </Notice>
    </Page>
  );
}
