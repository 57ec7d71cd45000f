#!/usr/bin/env node
import { Command } from "commander";
import { SetupError } from "../server/setup-error.ts";
import { PACKAGE } from "../server/version.ts";
import { adminCommand } from "./admin/command.ts";
import { backupCommand, restoreCommand } from "./backup.ts";
import { checkCopyCommand } from "./check-copy.ts";
import { packCommand } from "./pack.ts";
import { serveCommand } from "./serve.ts";
import { solveCommand } from "./solve.ts";

const { description, version } = PACKAGE;

const program = new Command("doedle")
  .description(description)
  .version(version)
  .addCommand(serveCommand(), { isDefault: true })
  .addCommand(adminCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(checkCopyCommand(), { hidden: true })
  .addCommand(packCommand())
  .addCommand(solveCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  program.error(`error: ${error.message}`);
}
