import { Command } from "commander";
import { checkInChild } from "./check-copy.ts";
import { dataFlag } from "./flags.ts";

export function backupCommand(): Command {
  return new Command("backup")
    .description("copy the SQLite database to a file, also while the server runs")
    .argument("<file>", "the file to write; it must not exist")
    .addOption(dataFlag())
    .action(async (file: string, { data }: { data: string }) => {
      const { backUp } = await import("../server/store/backup.ts");
      backUp(data, file, checkInChild);
      console.log(`Saved ${file}`);
    });
}

export function restoreCommand(): Command {
  return new Command("restore")
    .description("put a backup in the place of the SQLite database, which is kept")
    .argument("<file>", "the backup")
    .addOption(dataFlag())
    .action(async (file: string, { data }: { data: string }) => {
      const { restore } = await import("../server/store/backup.ts");
      const kept = restore(data, file, checkInChild);
      console.log(`Restored ${file}`);
      if (kept) console.log(`The database that it replaces is kept in ${kept}`);
    });
}
