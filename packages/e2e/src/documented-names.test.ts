// What the user docs show is promised, so every command, flag, route and name in them must exist.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PARLOR, PARLOR_SERVER, ROOT, runNode } from "@parlor/harness/commands";
import { startServer } from "@parlor/harness/server";
import { beforeAll, expect, it } from "vitest";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const filesIn = (folder, pattern) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => pattern.test(name))
    .map((name) => read(join(folder, name)));

const DOCS = [read("README.md"), ...filesIn("docs", /^(?!contributing|benchmarks).*\.md$/)].join("\n");
const BLOCK = /^ *```.*?^ *```/gms;
const SPANS = Array.from(DOCS.replace(BLOCK, "").matchAll(/`([^`\n]+)`/g), ([, span]) => span);
const CODE = [...SPANS, ...DOCS.match(BLOCK).join("\n").split("\n")];
const matches = (texts, pattern) => [
  ...new Set(texts.flatMap((text) => Array.from(text.matchAll(pattern), ([, name]) => name))),
];

/** Other tools' names, placeholders, and an example's own. */
const NOT_PARLORS = `--global --stones EventSource promptId noSomething checkJs lastUsed pg_dump pg_restore
  statement_timeout NO_COLOR NODE_EXTRA_CA_CERTS`.split(/\s+/);

/** The help of every command, by its words. */
const help = new Map();
let document: { paths: object };

async function collectHelp(script, words) {
  const { stdout } = await runNode(script, [...words.slice(1), "--help"]);
  help.set(words.join(" "), stdout);
  const listed = /^Commands:\n(.*?)(\n\n|$(?!\n))/ms.exec(stdout)?.[1] ?? "";
  for (const name of matches([listed], /^ {2}(?!help)([a-z]+)/gm))
    await collectHelp(script, [...words, name]);
}

beforeAll(async () => {
  await Promise.all([collectHelp(PARLOR, ["parlor"]), collectHelp(PARLOR_SERVER, ["parlor-server"])]);
  for (const id of ["quiz", "castle", "rps", "complement", "stats", "crud"])
    await collectHelp(PARLOR, ["parlor", "play", id]);
  const server = await startServer();
  document = await (await fetch(`${server.url}/api/v1/openapi.json`)).json();
  await server.stop();
});

it("has every command and flag", () => {
  const lines = CODE.filter((line) => /^(\$ )?(npx )?parlor(-server)? |^--/.test(line));
  const commands = matches(lines, /\b(parlor(?:-server)? [a-z]+)(?![.\w])/g);
  const subcommands = matches(lines, /\b(parlor (?:quiz|castle) [a-z]+)(?![.\w])/g);
  expect(commands.length).toBeGreaterThan(8);
  expect([...commands, ...subcommands].filter((command) => !help.has(command))).toEqual([]);

  // An example program's options are flags of its own.
  const flags = matches(
    lines.filter((line) => !/\.mjs/.test(line)),
    /(?:^| )(--[a-z][a-z-]+)/g,
  );
  const offered = matches([...help.values()], /(--[a-z][a-z-]+)/g);
  expect(flags.length).toBeGreaterThan(30);
  expect(flags.filter((flag) => !offered.includes(flag) && !NOT_PARLORS.includes(flag))).toEqual([]);
});

it("has every route", () => {
  const routes = matches(SPANS, /^((?:GET|POST|PATCH|DELETE) \/[\w/:.]+)/g);
  const served = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.slice("/api/v1".length).replace(/{(\w+)}/g, ":$1")}`,
    ),
  );
  expect(routes.length).toBeGreaterThan(15);
  expect(routes.filter((route) => !served.includes(route) && route !== "GET /healthz")).toEqual([]);
});

it("has every function, field, code and variable", () => {
  const published = [
    ...filesIn("packages/core/dist", /\.(d\.ts|json)$/),
    ...filesIn("packages/client/dist", /\.d\.ts$/),
  ].map((text) => text.replace(/\/\*\*.*?\*\//gs, ""));
  const known = new Set(matches([...published, JSON.stringify(document), ...help.values()], /(\w+)/g));

  // Codes and variables are in the commands' own code.
  const commands = ["apps/cli/dist", "apps/api/dist"].flatMap((folder) => filesIn(folder, /\.c?js$/));
  for (const name of matches(commands, /(?:["`]|env\.)(\w+_\w+)/g)) known.add(name);

  // These are put together from two words.
  for (const code of ["unknown_room", "unknown_item", "unreachable_room", "unreachable_ending"])
    known.add(code);

  const imported = matches([DOCS], /import {([^}]+)} from "parlor/g).flatMap((names) => names.match(/\w+/g));
  const named = matches(SPANS, /(?<![\w./=-])([a-zA-Z]+_[\w]+|[A-Z]?[a-z]+[A-Z][a-z]\w*|\w+(?=\())/g);
  expect(named.length).toBeGreaterThan(100);
  expect([...imported, ...named].filter((name) => !known.has(name) && !NOT_PARLORS.includes(name))).toEqual(
    [],
  );
});
