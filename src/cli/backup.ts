import { Command } from "commander";
import { dataFlag } from "./flags.ts";

export function backupCommand(): Command {
  return new Command("backup")
    .description("copy the SQLite database to a file, also while the server runs")
    .argument("<file>", "the file to write; it must not exist")
    .addOption(dataFlag())
    .action(async (file: string, { data }: { data: string }) => {
      const { backUp } = await import("../server/store/backup.ts");
      backUp(data, file);
      console.log(`Saved ${file}`);
    });
}
