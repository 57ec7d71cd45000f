import { Command, Option } from "commander";
import type { Place } from "../../server/store/open.ts";
import { KINDS, type Kind } from "../../server/things/journal.ts";
import { databaseFlag, dataFlag, findPlaceConflict } from "../flags.ts";

export interface AdminOptions extends Place {
  readonly json?: boolean;
  readonly kind?: Kind;
  readonly sort?: "used" | "size";
}

const CODE = "its code or its link; a person's is in `admin list`";

export function adminCommand(): Command {
  const admin = new Command("admin")
    .description("list, delete and give back what is stored, also while the server runs")
    .addOption(dataFlag())
    .addOption(databaseFlag())
    .option("--json", "print JSON")
    .configureHelp({ showGlobalOptions: true });
  function add(name: "list" | "show" | "delete" | "recover" | "status", about: string): Command {
    const command = admin.command(name).description(about);
    return command.action(async () => {
      const conflict = findPlaceConflict(admin);
      if (conflict) command.error(`error: ${conflict}`);
      await (await import("./actions.ts")).run(name, command.args, command.optsWithGlobals());
    });
  }

  add("list", "list rooms, homework, classes, leagues, arenas and people")
    .argument("[text...]", "only those with all these words in their title, names, code or owner")
    .addOption(new Option("--kind <kind>", "only this kind").choices(KINDS))
    .addOption(
      new Option("--sort <by>", "the latest or the largest first")
        .choices(["used", "size"])
        .default("used"),
    );
  add("show", "show one of them, with its owner and who is in it").argument("<code>", CODE);
  add("delete", "delete them for good").argument("<code...>", CODE);
  add("recover", "print a code that hands it to its owner's new device").argument("<code>", CODE);
  add("status", "print the version, and the count and size of each kind");
  return admin;
}
