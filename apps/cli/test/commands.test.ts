import { catalogue } from "@parlor/core/catalogue";
import { expect, it } from "vitest";
import { buildCommand } from "../src/command.ts";

/** Every command by its path. A program's own flags appear only when it is named, so each is named in turn. */
async function everyCommand() {
  const commands = new Map();
  function collect(path, command) {
    commands.set(path, command);
    for (const child of command.commands) collect(`${path} ${child.name()}`, child);
  }

  collect("parlor", await buildCommand(["--help"]));
  for (const { id } of catalogue) {
    for (const args of [[id], ["play", id]]) {
      const { commands: built } = await buildCommand(args);
      collect(
        `parlor ${args.join(" ")}`,
        built.find((command) => command.name() === args[0]),
      );
    }
  }
  return commands;
}

// Released commands and flags stay for good: lines here may grow, and never shrink.
it("keeps every released command, argument and flag", async () => {
  const lines = [...(await everyCommand())].map(([path, { registeredArguments, options }]) => {
    const words = registeredArguments.map((argument) =>
      argument.required ? `<${argument.name()}>` : `[${argument.name()}]`,
    );
    return `${[path, ...words, ...options.map(({ flags }) => flags)].join("  ")}\n`;
  });
  await expect(lines.join("")).toMatchFileSnapshot("fixtures/commands.txt");
});

it("ends every command's help with examples", async () => {
  for (const [path, command] of await everyCommand()) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help, path).toMatch(/Examples:\n.*parlor/);
  }
});
