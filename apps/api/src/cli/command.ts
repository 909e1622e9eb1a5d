import { Command } from "commander";
import manifest from "../../../../package.json" with { type: "json" };
import type { Settings } from "../settings.ts";
import { addSettings, readSettings } from "./settings.ts";

const EXAMPLES = `
Examples:
  parlor-server                    play on this machine
  parlor-server --host 0.0.0.0     let a friend or a class on your network join
  parlor-server --database postgres://parlor@db/parlor --public-url https://parlor.example --trust-proxy`;

const SAME_DATABASE = "\nThis works while the server runs. Give it the server's --database, if it has one.";
const SAME_ADDRESS =
  "The link has the address of the server that started last, unless you give --public-url, --host or --port.";

/** Parsing throws a CommanderError after printing help or a usage error. */
export function commandLine(serve: (settings: Settings) => Promise<void>): Command {
  const root: Command = new Command("parlor-server")
    .description("Serves Parlor's web app and HTTP API.")
    .version(manifest.version)
    .addHelpText("after", EXAMPLES)
    .configureOutput({ outputError: (message, write) => write(`${message.trim().replaceAll("\n", " ")}\n`) })
    .exitOverride()
    .action(() => serve(readSettings(root)));
  addSettings(root);
  const isGiven = (name: string): boolean => /cli|env/.test(root.getOptionValueSource(name) ?? "");

  root
    .command("backup")
    .description("copy the SQLite database to a new file, and check the copy")
    .argument("<file>", "a name that is not taken")
    .addHelpText("after", SAME_DATABASE)
    .action(async (file) => {
      const { backUp } = await import("./backup.ts");
      process.stdout.write(await backUp(readSettings(root).database, file));
    });

  const classes = root
    .command("classes")
    .description("list the classes; classes link CODE replaces a lost private link")
    .option("--json", "print JSON")
    .addHelpText("after", SAME_DATABASE)
    .action(async (flags) => {
      const { showClasses } = await import("./classes.ts");
      const { database, keepDays } = readSettings(root);
      process.stdout.write(
        await showClasses(database, isGiven("keepDays") ? keepDays : undefined, flags.json === true),
      );
    });

  classes
    .command("link")
    .description("print a new private link to a class's results; the old one stops working")
    .argument("<code>", "the code that its students join with")
    .addHelpText("after", `${SAME_DATABASE}\n${SAME_ADDRESS}`)
    .action(async (code) => {
      const { relink } = await import("./classes.ts");
      const isAddressGiven = ["publicUrl", "host", "port"].some(isGiven);
      process.stdout.write(await relink(readSettings(root), isAddressGiven, code));
    });
  return root;
}
