import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { winnerOf } from "../../../../core/modes/challenge.ts";
import { challengeText } from "../../../locales/home.ts";
import { resultsText, statsText } from "../../../locales/results.ts";
import { Link } from "../../../ui/Button.tsx";
import { HomeLink, Notice } from "../../../ui/Notice.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { useListener } from "../../../ui/use-listener.ts";
import { Verdict } from "../../../ui/Verdict.tsx";
import { Duel } from "./Duel.tsx";
import type { ChallengeReply } from "./link.ts";
import { decodeChallenge } from "./link.ts";
import { Race } from "./Race.tsx";

/** The link that comes back. Anyone in a group chat may open it, so it names both players. */
function Replied({ name, reply }: { name: string; reply: ChallengeReply }): JSX.Element {
  const text = challengeText();
  const names = { you: reply.challenger.name || text.challenger, ghost: name || text.opponent };
  const [game, own] = [reply.of, reply.challenger.score];
  const winner = winnerOf(game, own, reply.score);
  const verdict = winner === "draw" ? text.winners("").draw : text.winners(names[winner]).ghost;
  return (
    <Page title={statsText().challenge} class="narrow">
      <section class="card stack duel">
        <Verdict won={winner !== "draw"}>{verdict}</Verdict>
        <Duel
          game={game}
          own={own}
          ownName={names.you}
          rival={{ name: names.ghost, score: reply.score }}
        />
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
