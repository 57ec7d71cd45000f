import { Command } from "commander";
import { MAX_CREATOR_KEY } from "../core/person/limits.ts";
import type { ServerOptions } from "../server/options.ts";
import {
  byteSize,
  databaseFlag,
  dataFlag,
  findPlaceConflict,
  flag,
  onOrOff,
  wholeNumber,
} from "./flags.ts";

const MAX_CONTACT = 200;
const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

function proxyCount(text: string): number {
  return /^\d+$/.test(text) ? wholeNumber(0, 9)(text) : Number(onOrOff(text));
}

/** No message quotes a URL, which may hold a password. */
function findConflict(options: ServerOptions): string | null {
  const { redis, database, publicAddress, host, creatorKey, contact = "" } = options;
  // An empty key would leave open a server that its operator takes for closed.
  if (creatorKey?.trim() === "" || (creatorKey ?? "").length > MAX_CREATOR_KEY)
    return `--creator-key takes 1 to ${MAX_CREATOR_KEY} characters. Leave it out to let anyone create.`;
  if (contact.length > MAX_CONTACT) return `--contact takes up to ${MAX_CONTACT} characters.`;
  if (!host)
    return "--host is empty. Give 127.0.0.1, or 0.0.0.0 to open the server to the network.";
  if (redis && !/^rediss?:\/\//.test(redis)) return "--redis takes a redis:// or rediss:// URL.";
  if (redis && !database) return "--redis needs --database: processes cannot share a SQLite file.";
  if (redis && !publicAddress)
    return "--redis needs --public-address, where browsers reach this process.";
  if (!publicAddress) return null;
  if (!redis) return "--public-address is for a cluster, and needs --redis.";
  const plain =
    /^[\w.:[\]-]+(\/[\w.-]+)*$/.test(publicAddress) && URL.canParse(`http://${publicAddress}`);
  return plain ? null : "--public-address takes HOST[:PORT][/PATH], such as example.org/n/a.";
}

async function serve(options: ServerOptions, command: Command): Promise<void> {
  const conflict = findPlaceConflict(command) ?? findConflict(options);
  if (conflict) command.error(`error: ${conflict}`);
  const { startServer } = await import("../server/server.ts");
  const server = await startServer(options, (await import("../core/games/list.ts")).MATCHES);

  // The listeners stay, because under npm a Ctrl+C arrives twice.
  const signalled = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  void signalled.then(server.stop).finally(() => process.exit(0));

  console.log(`Doedle is running at ${server.origin}`);
  const [shared] = server.origins;
  if (shared) {
    const { renderUnicodeCompact } = await import("uqr");
    console.log(
      `Others on this network join at ${shared}\n${renderUnicodeCompact(shared, { border: 2 })}`,
    );
  } else if (!server.open && !options.trustProxy) {
    console.log("Only this computer can reach it. To let phones join, add --host 0.0.0.0");
  }
}

export function serveCommand(): Command {
  const options = [
    flag("--port <number>", "port to listen on; 0 picks a free one")
      .default(3000)
      .argParser(wholeNumber(0, 65535)),
    flag("--host <address>", "address to listen on; 0.0.0.0 opens it to the network").default(
      "127.0.0.1",
    ),
    dataFlag(),
    flag("--keep-days <days>", "how long a room is kept after its last use")
      .default(30)
      .argParser(wholeNumber(1, 36500)),
    flag("--homework-days <days>", "how long homework is kept after its due date or its last move")
      .default(90)
      .argParser(wholeNumber(1, 36500)),
    flag("--max-rooms <count>", "most rooms open at one time")
      .default(2000)
      .argParser(wholeNumber(1, 1_000_000)),
    flag(
      "--max-storage <size>",
      "most that the database holds (default: 4GB, or half of the disk's room if that is less)",
    ).argParser(byteSize),
    flag("--creator-key <text>", "only those who have entered this once can create anything"),
    flag("--contact <text>", "how users reach you, such as an e-mail address"),
    flag("--trust-proxy [count]", "believe the forwarded address from this many proxies")
      .default(0)
      .preset("1")
      .argParser(proxyCount),
    flag("--metrics [on]", "serve Prometheus metrics at /metrics")
      .default(false)
      .preset("true")
      .argParser(onOrOff),
    // In a terminal, routine lines would push the address and its QR code out of sight.
    flag("--log-level <level>", "least level that is logged")
      .choices(LOG_LEVELS)
      .default(process.stderr.isTTY ? "warn" : "info", "warn in a terminal, otherwise info"),
    databaseFlag(),
    flag("--redis <url>", "join a cluster: redis://…"),
    flag("--public-address <address>", "in a cluster, where browsers reach this process"),
  ];
  const command = new Command("serve")
    .description("serve the games and their rooms")
    .showSuggestionAfterError(false);
  for (const option of options) command.addOption(option);
  return command.action(serve);
}
