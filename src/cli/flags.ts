import { InvalidArgumentError, Option } from "commander";

/** An option that can also be set by its variable: DOEDLE_KEEP_DAYS for --keep-days. */
export function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`DOEDLE_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

export function dataFlag(): Option {
  return flag("--data <dir>", "folder of the SQLite database").default("./data");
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
