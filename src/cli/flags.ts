import { type Command, InvalidArgumentError, Option } from "commander";

/** An option that can also be set by its variable: DOEDLE_KEEP_DAYS for --keep-days. */
export function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`DOEDLE_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

export function dataFlag(): Option {
  return flag("--data <dir>", "folder of the SQLite database").default("./data");
}

export function databaseFlag(): Option {
  return flag("--database <url>", "Postgres in the place of SQLite: postgres://…");
}

/** No message quotes a URL, which may hold a password. */
export function findPlaceConflict(command: Command): string | null {
  const { database } = command.opts();
  if (!database) return null;
  if (!/^postgres(ql)?:\/\//.test(database))
    return "--database takes a postgres:// URL. For SQLite, name a folder with --data.";
  return command.getOptionValueSource("data") === "default"
    ? null
    : "--data and --database are two places for the same rooms. Give one.";
}

const LEAST_SIZE = 100_000;

/** "500MB", "4 GB", "4G" or "4GiB". */
export function byteSize(text: string): number {
  const [, number, prefix = "", binary] =
    /^(\d+(?:\.\d+)?) ?(?:([kmgt])(i)?)?b?$/i.exec(text.trim()) ?? [];
  const power = prefix ? "kmgt".indexOf(prefix.toLowerCase()) + 1 : 0;
  const bytes = Math.round(Number(number) * (binary ? 1024 : 1000) ** power);
  if (bytes >= LEAST_SIZE && Number.isSafeInteger(bytes)) return bytes;
  throw new InvalidArgumentError(
    "Give a size of 100kB or more with its unit, such as 500MB or 4GB.",
  );
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Commander alone would take DOEDLE_METRICS=false for a yes. */
export function onOrOff(text: string): boolean {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  if (/^(false|no|off|0|)$/i.test(text)) return false;
  throw new InvalidArgumentError("Give true or false.");
}
