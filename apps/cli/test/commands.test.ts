import { readFileSync } from "node:fs";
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

/** A line for each thing that a script can rely on. An argument is known by its place, not its name. */
function promises(path, words) {
  const places = words.filter((word) => /^[<[]/.test(word));
  const flags = words.filter((word) => word.startsWith("-"));
  return [
    `${path} needs ${places.filter((word) => word.startsWith("<")).length}`,
    ...places.map((_, place) => `${path} takes argument ${place + 1}`),
    ...flags.map((flag) => `${path} ${flag.replace(/<.*>/, "<value>")}`),
  ];
}

// The fixtures are frozen. Adding a command or a flag needs no change here.
it.each(["1", "1.1"])("keeps every command, argument and flag of version %s", async (version) => {
  const released = readFileSync(new URL(`fixtures/version-${version}-commands.txt`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("  "))
    .flatMap(([path, ...words]) => promises(path, words));
  const current = [...(await everyCommand())].flatMap(([path, { registeredArguments, options }]) =>
    promises(path, [
      ...registeredArguments.map(({ required }) => (required ? "<>" : "[]")),
      ...options.map(({ flags }) => flags),
    ]),
  );

  expect(released.length).toBeGreaterThan(100);
  expect(released.filter((promise) => !current.includes(promise))).toEqual([]);
});

it("ends every command's help with examples", async () => {
  for (const [path, command] of await everyCommand()) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help, path).toMatch(/Examples:\n.*parlor/);
  }
});
