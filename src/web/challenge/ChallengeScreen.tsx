import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { challengeText } from "../i18n/challenge.ts";
import { statsText } from "../i18n/stats.ts";
import { HomeLink, Notice, Pending } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { DoedleRace, openDoedleRace } from "./DoedleRace.tsx";
import { decodeChallenge, type Invitation } from "./link.ts";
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

function Race({ id, name: sender, challenge }: Invitation): JSX.Element {
  const name = sender || challengeText().friend;
  const loaded = useLoaded(id, async () =>
    challenge.game === "wheel"
      ? { challenge, game: await openWheelRace(id, challenge) }
      : openDoedleRace(id, challenge),
  );
  if (loaded.state !== "ready") {
    return (
      <Page title={statsText().challenge}>
        <Pending state={loaded.state} />
      </Page>
    );
  }
  const race = loaded.value;
  return "words" in race ? (
    <DoedleRace name={name} {...race} />
  ) : (
    <WheelRace name={name} {...race} />
  );
}

export function ChallengeScreen(): JSX.Element {
  const fragment = useFragment();
  const link = useMemo(() => decodeChallenge(fragment), [fragment]);
  if (typeof link !== "string") return <Race key={link.id} {...link} />;
  return (
    <Page title={statsText().challenge}>
      <Notice {...challengeText().problems[link]}>
        <HomeLink />
      </Notice>
    </Page>
  );
}
