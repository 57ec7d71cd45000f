import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Challenge, Reply } from "../../kit/challenge/challenge.ts";
import { decodeChallenge, type Invitation } from "../../kit/challenge/link.ts";
import { Page } from "../../kit/page/Page.tsx";
import { Verdict } from "../../kit/results/Verdict.tsx";
import { challengeText } from "../../locales/home.ts";
import { resultsText, statsText } from "../../locales/results.ts";
import { HomeLink, Notice, Pending } from "../../ui/Notice.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { DoedleRace, openDoedleRace } from "./DoedleRace.tsx";
import { Duel, headlineOf } from "./Duel.tsx";
import { openWheelRace, WheelRace } from "./WheelRace.tsx";

/** A link that differs only after the # does not load the page again. */
function useFragment(): string {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setFragment(location.hash);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return fragment;
}

/** What the sender of a challenge sees of the link that comes back. */
function Outcome({ name, reply }: { name: string; reply: Reply }): JSX.Element {
  const duel = { game: reply.of, own: reply.challenger.score, rival: { name, score: reply.score } };
  const { won, text } = headlineOf(duel);
  return (
    <Page title={statsText().challenge} class="narrow">
      <section class="card stack duel">
        <Verdict won={won}>{text}</Verdict>
        <Duel {...duel} />
        <a class="button primary" href={`/${reply.of}`}>
          {resultsText().again}
        </a>
      </section>
    </Page>
  );
}

function Race({ id, name, challenge }: Invitation & { challenge: Challenge }): JSX.Element {
  const loaded = useLoaded(id, async () =>
    challenge.game === "wheel"
      ? openWheelRace(id, name, challenge)
      : openDoedleRace(id, name, challenge),
  );
  if (loaded.state !== "ready") {
    return (
      <Page title={statsText().challenge}>
        <Pending state={loaded.state} />
      </Page>
    );
  }
  const race = loaded.value;
  return "words" in race ? <DoedleRace {...race} /> : <WheelRace {...race} />;
}

export function ChallengeScreen(): JSX.Element {
  const fragment = useFragment();
  const link = useMemo(() => decodeChallenge(fragment), [fragment]);
  if (typeof link !== "string") {
    const { id, name, challenge } = link;
    return challenge.game === "reply" ? (
      <Outcome key={id} name={name} reply={challenge} />
    ) : (
      <Race key={id} id={id} name={name} challenge={challenge} />
    );
  }
  return (
    <Page title={statsText().challenge}>
      <Notice {...challengeText().problems[link]}>
        <HomeLink />
      </Notice>
    </Page>
  );
}
