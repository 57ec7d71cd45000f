import { setTimeout } from "node:timers/promises";
import { pick, type Random } from "../../src/core/base/random.ts";
import { sufferOutage } from "./outage.ts";
import { type Mend, PostgresSite, type Site } from "./site.ts";

interface Fault {
  readonly name: string;
  /** The shortest and longest time for which it holds. */
  readonly ms: readonly [number, number];
  begin(): Mend | Promise<Mend>;
}

/** In the order in which two that come together begin. */
function faultsOf(site: Site): Fault[] {
  const signal = (name: NodeJS.Signals) => site.server.child.kill(name);
  const cut = (relay: Site["network"]) => async () => {
    // Answers are lost first, so that what was asked may well have been done.
    relay.deaf = true;
    await setTimeout(150);
    relay.cut();
    relay.deaf = false;
    return () => {};
  };
  const silence = (link: Site["network"]) => () => {
    link.silence();
    return () => {};
  };
  const freeze = () => {
    signal("SIGSTOP");
    return () => signal("SIGCONT");
  };
  const inPostgres = ({ link }: PostgresSite): Fault[] => [
    { name: "silent database", ms: [0, 0], begin: silence(link) },
    { name: "stalled database", ms: [1000, 6500], begin: () => link.stall() },
    { name: "cut database", ms: [0, 0], begin: cut(link) },
  ];
  return [
    { name: "full disk", ms: [500, 3000], begin: () => site.fillDisk() },
    { name: "locked database", ms: [500, 4500], begin: () => site.lock() },
    ...(site instanceof PostgresSite ? inPostgres(site) : []),
    { name: "cut sockets", ms: [0, 0], begin: cut(site.network) },
    { name: "freeze", ms: [500, 6000], begin: freeze },
    {
      name: "SIGKILL",
      ms: [0, 500],
      begin: () => site.server.stop("SIGKILL").then(() => () => site.start()),
    },
  ];
}

const SHARE_OF_PAIRS = 0.3;
/** An outage takes most of a minute, so it comes first and then seldom. */
const TURNS_TO_AN_OUTAGE = 50;

/** Lets the site suffer its `turn`th fault. Every kind has its turn, and some bring a second. */
export async function inflict(site: Site, turn: number, random: Random): Promise<string> {
  if (turn % TURNS_TO_AN_OUTAGE === 0) return sufferOutage(site).then(() => "outage");
  const all = faultsOf(site);
  const chosen = [all[turn % all.length], random() < SHARE_OF_PAIRS && pick(all, random)];
  const faults = all.filter((fault) => chosen.includes(fault));
  const mends = [];
  for (const fault of faults) mends.push(await fault.begin());
  await setTimeout(
    Math.max(...faults.map(({ ms: [least, most] }) => least + random() * (most - least))),
  );
  // None waits for another, since making room in Postgres needs the lock to go.
  await Promise.all(mends.map((mend) => mend()));
  return faults.map(({ name }) => name).join(" and ");
}
