import type { JSX } from "preact";
import { arenaText } from "../../locales/ladder.ts";
import { Link } from "../../ui/Button.tsx";
import { ArenaClock, Winners } from "./parts.tsx";
import { useArena } from "./use-arena.ts";

const REFRESH_MS = 10_000;

function Offer({ league }: { league: string }): JSX.Element {
  return (
    <>
      <p>{arenaText().intro}</p>
      <Link label={arenaText().newArena} href={`/a?for=${league}`} />
    </>
  );
}

function Held({ league, code }: { league: string; code: string }): JSX.Element | null {
  const { arena, failure } = useArena(code, REFRESH_MS);
  if (!arena) return failure?.refused === "no-such-arena" ? <Offer league={league} /> : null;
  return (
    <>
      {arena.stage !== "over" && <ArenaClock arena={arena} />}
      <Link
        label={<bdi>{arena.title}</bdi>}
        look={arena.stage === "over" ? "arena-link" : "primary arena-link"}
        href={`/a/${code}`}
      />
      {arena.winners.length > 0 && <Winners arena={arena} />}
    </>
  );
}

/** On a league's page: its arena with the past winners, or the way to set one up. */
export function LeagueArena({
  league,
  code,
}: {
  league: string;
  code: string | null;
}): JSX.Element {
  return (
    <section class="card stack" data-testid="league-arena">
      <h2>{arenaText().title}</h2>
      {code ? <Held league={league} code={code} /> : <Offer league={league} />}
    </section>
  );
}
