import type { JSX } from "preact";
import { localDate } from "../../../../core/base/dates.ts";
import type { WordSource } from "../../../../core/game/game.ts";
import type { Run } from "../../../../core/game/played.ts";
import { newRun } from "../../../../core/game/played.ts";
import type { Rival } from "../../../../core/game/schemas.ts";
import type { Challenge } from "../../../../core/modes/challenge.ts";
import { challengeForm, scoreAgainst, wordsOfChallenge } from "../../../../core/modes/challenge.ts";
import { asDaily } from "../../../../core/modes/daily/progress.ts";
import { arrivals } from "../../../data/changes.ts";
import { allPlayed } from "../../../data/history.ts";
import { loadRun } from "../../../data/played.ts";
import { readWordFile } from "../../../data/word-files.ts";
import { webGame } from "../../../games/list.ts";
import { formatDate } from "../../../locales/dates.ts";
import { challengeText } from "../../../locales/home.ts";
import { statsText } from "../../../locales/results.ts";
import { optionsText } from "../../../locales/settings.ts";
import { LocalPlay } from "../../../run/LocalPlay.tsx";
import type { GhostProps } from "../../../run/web-game.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Pending } from "../../../ui/Notice.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { useToday } from "../../../ui/use-today.ts";
import { LeaguePlaces } from "../../league/index.ts";
import { GameActions } from "../index.ts";
import type { DuelProps } from "./Duel.tsx";
import { Duel, headlineOf, nameRival } from "./Duel.tsx";
import { ReplyButton } from "./links.tsx";
import { challengeParts } from "./parts.ts";
import "./ghost.css";

interface Opened {
  readonly rival: Rival;
  readonly run: Run;
  readonly words: WordSource;
}

async function openRace(id: string, name: string, challenge: Challenge): Promise<Opened> {
  const { form } = webGame(challenge.game);
  const { ghost, rules: senders } = challenge;
  const words = await wordsOfChallenge(id, challenge, readWordFile);
  const daily = await asDaily(challenge, await allPlayed(), localDate(Date.now()), readWordFile);
  const stored = daily ? daily.stored : await loadRun(form.id, id);
  // A race that was begun keeps the count that it was begun with, so that its verdict stands.
  const counted = (stored?.origin.kind === "challenge" && stored.origin.rival) || {
    score: challengeForm(form.id).score(ghost, senders.boards),
    boards: senders.boards,
  };
  const rival = { ...counted, name };
  const rules = { ...challengeForm(form.id).rules(senders, ghost), ...stored?.rules };
  const start = { id, origin: { kind: "challenge", rival }, ...daily, rules } as const;
  const run = stored
    ? { ...stored, rules }
    : newRun(form, start, { now: Date.now(), random: Math.random, words });
  return { rival, run, words };
}

/** One slim line: who the ghost is and, once the race is on, how it is doing. Until then, the rules. */
function GhostStrip(props: GhostProps): JSX.Element {
  const text = challengeText();
  const { game, origin, rules } = props.run;
  const [{ started }, { Ghost, terms: termsOf }] = [props.view, challengeParts(game)];
  const today = useToday();
  const daily =
    origin.kind === "daily" &&
    (origin.date === today ? text.countsAsDaily : text.dailyOf(formatDate(origin.date, "long")));
  const terms = [daily, ...termsOf(rules)].filter(Boolean).join(" · ");
  return (
    <>
      <div class={started ? "ghost racing" : "ghost"} data-testid="ghost">
        <Icon
          name="ghost"
          path="M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1"
        />
        {started && <span class="spoken">{text.ghost}: </span>}
        <bdi>{props.name}</bdi> {started ? <Ghost {...props} /> : text.invites}
      </div>
      {!started && terms && (
        <p class="ghost-terms muted" data-testid="terms">
          {terms}
        </p>
      )}
    </>
  );
}

export function Race({
  id,
  name,
  challenge,
}: {
  id: string;
  name: string;
  challenge: Challenge;
}): JSX.Element {
  const title = statsText().challenge;
  const loaded = useLoaded(`${id}:${arrivals.value}`, () => openRace(id, name, challenge));
  if (loaded.state !== "ready") {
    return (
      <Page title={title}>
        <Pending state={loaded.state} />
      </Page>
    );
  }
  const { rival, run, words } = loaded.value;
  const game = webGame(run.game);
  const duelFor = (played: Run): DuelProps => ({
    game: run.game,
    own: scoreAgainst(played, rival),
    rival,
  });
  return (
    <LocalPlay
      game={game}
      run={run}
      words={words}
      title={title}
      options={(finish) =>
        finish &&
        run.origin.kind !== "daily" && <Button label={optionsText().finishRun} onClick={finish} />
      }
      extra={(known, view) => (
        <>
          <GhostStrip name={nameRival(rival)} ghost={challenge.ghost} run={known} view={view} />
          {view.endedBy && game.hasRoomyResult && <Duel {...duelFor(known)} />}
          {view.endedBy && <LeaguePlaces run={known} />}
        </>
      )}
      ending={(played) => ({
        headline: headlineOf(duelFor(played)),
        actions: (
          <>
            <ReplyButton {...duelFor(played)} />
            <GameActions played={played} />
          </>
        ),
      })}
    />
  );
}
