import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { challengeText } from "../../../locales/home.ts";
import { resultsText, statsText } from "../../../locales/results.ts";
import { Link } from "../../../ui/Button.tsx";
import { HomeLink, Notice } from "../../../ui/Notice.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { useListener } from "../../../ui/use-listener.ts";
import { Verdict } from "../../../ui/Verdict.tsx";
import { Duel, headlineOf } from "./Duel.tsx";
import type { ChallengeReply } from "./link.ts";
import { decodeChallenge } from "./link.ts";
import { Race } from "./Race.tsx";

/** What the sender of a challenge sees of the link that comes back. */
function Replied({ name, reply }: { name: string; reply: ChallengeReply }): JSX.Element {
  const duel = { game: reply.of, own: reply.challenger.score, rival: { name, score: reply.score } };
  const { won, text } = headlineOf(duel);
  return (
    <Page title={statsText().challenge} class="narrow">
      <section class="card stack duel">
        <Verdict won={won}>{text}</Verdict>
        <Duel {...duel} />
        <Link label={resultsText().again} look="primary" href={`/${reply.of}`} />
      </section>
    </Page>
  );
}

export function ChallengeScreen(): JSX.Element {
  // A link that differs only after the # does not load the page again.
  const [fragment, setFragment] = useState(location.hash);
  useListener(["hashchange"], () => setFragment(location.hash));
  const link = useMemo(() => decodeChallenge(fragment), [fragment]);
  if (typeof link !== "string") {
    const { id, name, challenge } = link;
    return "of" in challenge ? (
      <Replied key={id} name={name} reply={challenge} />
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
