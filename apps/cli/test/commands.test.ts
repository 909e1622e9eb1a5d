import { createRegistry } from "@parlor/core/engine";
import { builtInPrograms } from "@parlor/core/programs";
import { expect, it } from "vitest";
import { buildCommand } from "../src/command.ts";
import { extensions } from "../src/programs/index.ts";

const suite = { programs: createRegistry(builtInPrograms), extensions };

/** Every command by its path. A program's own flags appear only when it is named, so each is named in turn. */
async function everyCommand() {
  const commands = new Map();
  function collect(path, command) {
    commands.set(path, command);
    for (const child of command.commands) collect(`${path} ${child.name()}`, child);
  }

  collect("parlor", await buildCommand(suite, ["--help"]));
  for (const { id } of builtInPrograms) {
    for (const args of [[id], ["play", id]]) {
      const { commands: built } = await buildCommand(suite, args);
      collect(
        `parlor ${args.join(" ")}`,
        built.find((command) => command.name() === args[0]),
      );
    }
  }
  return commands;
}

it("ends every command's help with examples", async () => {
  for (const [path, command] of await everyCommand()) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help, path).toMatch(/Examples:\n.*parlor/);
  }
});
