import { Command } from "commander";
import { wholeNumber } from "../../src/cli/flags.ts";
import { seededRandom } from "../../src/core/base/random.ts";
import { isRefusal } from "../../src/core/base/refusal.ts";
import { apiAt } from "../../src/protocol/client.ts";
import { Sandbox } from "../support/processes.ts";
import { Postgres } from "../support/services.ts";
import { until } from "../support/until.ts";
import { Classroom } from "./classroom.ts";
import { Club } from "./club.ts";
import { Desk } from "./desk.ts";
import { inflict } from "./faults.ts";
import { Household } from "./household.ts";
import { Ledger } from "./ledger.ts";
import { Rivals } from "./rivals.ts";
import { PostgresSite, type Site, SqliteSite } from "./site.ts";
import { Table } from "./table.ts";

const ENDLESS = { game: "doedle", countdownMs: 3_600_000 };
const MATCHES = [
  { ...ENDLESS, format: "sprint" },
  { game: "wheel", format: "turns", words: 20 },
  { game: "spell", waitForHost: true },
  { game: "wheel", format: "all", words: 20 },
  { ...ENDLESS, format: "classic" },
  { game: "night" },
];
const TABLES = MATCHES.length;
/** A new room takes the place of the oldest after this many faults. */
const FAULTS_TO_A_TABLE = 3;
/** The store is read after each of this many faults, and from then on after as many again. */
const AUDITS_AT_FIRST = 25;
/** The latest rooms, which must all open again after a kill. */
const REOPENED = 15;
const RECOVERY_MS = 30_000;

const options = new Command("npm run test:faults --")
  .description(
    "play rooms, game nights, rated matches, homework, classes, leagues and sync on SQLite and on Postgres under faults, and check that no move is lost",
  )
  .option("--faults <count>", "how many, on all servers together", wholeNumber(1, 1000), 30)
  .option("--pairs <count>", "how many servers of each kind share them", wholeNumber(1, 8), 1)
  .option("--seed <text>", "fixes the order and length of the faults", "doedle")
  .option("--json", "print the result as JSON")
  .parse()
  .opts();

const report = (line: string) => console.error(line);
let faults = 0;

async function soak(site: Site, seed: string, count: number, ledger: Ledger) {
  const [forFaults, forMoves] = ["faults", "moves"].map((use) =>
    seededRandom(`${seed}:${site.name}:${use}`),
  );
  await site.start();
  const desks = [
    await new Desk(ledger).open(site.network.url, "doedle"),
    await new Desk(ledger).open(site.network.url, "spell"),
    new Classroom(ledger).open(site.network.url),
  ];
  const club = new Club(ledger).open(site.network.url);
  const household = new Household(ledger).open(site.network.url);
  const rivals = new Rivals(ledger).open(site.network.url);
  const all: Table[] = [];
  const openTable = async () => {
    const format = MATCHES[all.length % MATCHES.length];
    all.push(await new Table(ledger, forMoves).open(site.network.url, format));
  };
  const audit = () =>
    ledger.audit(async () => {
      const store = await site.openStore();
      const moves: string[][] = [];
      // All at once, the last would wait for a connection longer than the store allows.
      for (const table of [...desks, club, household, rivals, ...all])
        moves.push(await table.storedMoves(store));
      await store.close();
      return moves.flat();
    });
  const recover = () =>
    Promise.all(
      [...desks, club, household, rivals, ...all.slice(-TABLES)].map((table) =>
        table.progress(RECOVERY_MS),
      ),
    );

  while (all.length < TABLES) await openTable();
  await recover();
  for (let turn = 0; turn < count && ledger.lost.size === 0; turn++) {
    const name = await inflict(site, turn, forFaults);
    report(`${++faults}. ${site.name}: ${name}`);
    // Reading everything takes ever longer, and what is lost stays lost.
    const readsAll = turn < AUDITS_AT_FIRST || turn % AUDITS_AT_FIRST === 0;
    await recover().finally(() => readsAll && audit());
    if (readsAll)
      report(`${site.name}: ${ledger.acknowledged.size} acknowledged, ${ledger.lost.size} lost`);
    for (const { code } of name.includes("SIGKILL") ? all.slice(-REOPENED) : []) {
      await until(async () => !isRefusal(await apiAt(site.server.origin).rooms.info(code)));
    }
    if (turn % FAULTS_TO_A_TABLE === 0) {
      await Promise.all([all.at(-TABLES)?.close(() => site.openStore()), openTable()]);
    }
  }
  await Promise.all(all.slice(-TABLES).map((table) => table.close(() => site.openStore())));
  await Promise.all([...desks, club, household, rivals].map((each) => each.close()));
  await site.server.stop("SIGKILL");
  await audit();
}

const [sandbox, postgres] = [new Sandbox(), new Postgres()];
const ledgers = Array.from({ length: 2 * options.pairs }, () => new Ledger());
const problems: string[] = [];
try {
  await postgres.start();
  const sites: Site[] = [];
  while (sites.length < ledgers.length)
    sites.push(new SqliteSite(sandbox), new PostgresSite(sandbox, await postgres.newDatabase()));
  const shareOf = (index: number) => Math.ceil((options.faults - index) / sites.length);
  const seedOf = (index: number) => options.seed + "+".repeat(index >> 1);
  await Promise.all(
    sites.map((site, index) =>
      soak(site, seedOf(index), shareOf(index), ledgers[index]).catch((error) => {
        problems.push(`${site.name}: ${error.message}`);
        report(error.stack);
      }),
    ),
  );
} finally {
  await sandbox.remove();
  await postgres.remove();
}

const total = (kind: string) => ledgers.reduce((sum, ledger) => sum + ledger[kind].size, 0);
const [acknowledged, refused, lost, doubled, phantom] = [
  "acknowledged",
  "refused",
  "lost",
  "doubled",
  "phantom",
].map(total);
const result = { faults, acknowledged, refused, lost, doubled, phantom, problems: problems.length };
const inWords = Object.entries(result).map((pair) => pair.join(" "));
console.log(options.json ? JSON.stringify(result) : inWords.join(", "));
process.exit(lost + doubled + phantom + problems.length > 0 ? 1 : 0);
