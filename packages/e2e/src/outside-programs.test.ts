// A stranger's file, with its mistakes. The install tests play the examples from a real tarball.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@parlor/client";
import { PARLOR, PARLOR_SERVER, ROOT, runNode } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { postgres, startPostgres } from "@parlor/harness/postgres";
import { startServer } from "@parlor/harness/server";
import { openTerminal, tmux } from "@parlor/harness/terminal";
import { expect, it, onTestFinished } from "vitest";
import { linkedProject } from "./docs.ts";

const GUESS = readFileSync(join(ROOT, "examples/guess.mjs"), "utf8");
const THROWS_AT_13 = GUESS.replace(
  "const verdict",
  'if (guess === 13) throw new Error("unlucky " + secret);\n$&',
);

function projectWith(source) {
  const cwd = linkedProject();
  writeFileSync(join(cwd, "game.mjs"), source);
  const parlor = (args, input) => runNode(PARLOR, args, { cwd, input, env: { PARLOR_HOME: cwd } });
  return { cwd, file: join(cwd, "game.mjs"), parlor };
}

it("saves an outside game, and loads its code only when told to", async () => {
  const { cwd, parlor } = projectWith(THROWS_AT_13);
  mkdirSync(join(cwd, "saves"));
  const save = "saves/a.jsonl";

  const played = await parlor(
    ["play", "--most", "20", "game.mjs", "--seed", "a", "--save", save],
    "20\n13\n",
  );
  expect(played).toMatchObject({ code: 1, stdout: expect.stringContaining("from 1 to 20") });
  expect(played.stderr).toMatch(/game.mjs: decide threw Error: unlucky \d+\n.*game.mjs:\d+/);

  for (const command of ["resume", "replay"]) {
    expect(await parlor([command, save])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--program"),
    });
    expect((await parlor([command, save, "--program", "game.mjs"])).stdout).toContain("Too high");
  }
  expect((await parlor(["saves"])).stdout).toContain("guess, which needs --program FILE");
  expect((await parlor(["saves", "--program", "game.mjs"])).stdout).toContain("Guess, turn 1");
  expect((await parlor(["resume", "--program", "game.mjs"])).stderr).toContain(
    "parlor resume --program game.mjs",
  );
});

it.each([
  [GUESS.replace('id: "guess"', 'id: "quiz"'), "the id quiz is taken"],
  [GUESS.replace("export default", "export const guess ="), "its default export must be a program"],
  [GUESS.replace("help: { guess", "help: { other"), 'help has no text under "guess"'],
  [`import "left-out";\n${GUESS}`, "Install what it imports"],
  [GUESS.replace('id: "guess",', 'id: "guess";'), "game.mjs:5\n"],
  [GUESS.replace("initial:", "seats: () => 9, initial:"), "seats must be from 1 to 8"],
  [
    GUESS.replace(
      "secret: field.integer()",
      'secret: field.list({ "~standard": { validate: async (value) => ({ value }) } })',
    ),
    "validates by promise",
  ],
])("names a file's mistake, and stores nothing (%#)", async (source, message) => {
  const { cwd, parlor } = projectWith(source);
  const played = await parlor(["play", "./game.mjs", "--save", "a.jsonl"]);
  expect(played).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
  expect(existsSync(join(cwd, "a.jsonl"))).toBe(false);
});

it("will not start a server with a file that is missing or given twice", async () => {
  const { cwd } = projectWith(GUESS);
  const start = (...files) =>
    runNode(PARLOR_SERVER, ["--port", "0", ...files.flatMap((file) => ["--program", file])], {
      cwd,
      env: { PARLOR_HOME: cwd },
    });

  expect(await start("lost.mjs")).toMatchObject({
    code: 1,
    stderr: "error: lost.mjs: there is no such file.\n",
  });
  expect((await start("game.mjs", "./game.mjs")).stderr).toContain("the id guess is taken");
});

it("outlives a program that throws, and keeps a session whose program is away", async () => {
  const { cwd, file, parlor } = projectWith(THROWS_AT_13);
  const database = join(cwd, "parlor.db");
  let server = await startServer({ database, args: ["--program", file] });
  onTestFinished(() => server.stop());
  async function restart(...args) {
    await server.stop();
    server = await startServer({ database, port: server.port, args });
  }

  const client = createClient(server.url);
  const { value: key } = await client.createSession({ program: "guess", seed: "a", options: { most: 20 } });
  const { error } = await client.seat(key).send("13", 0);
  expect(error).toMatchObject({ code: "program_fault", message: expect.not.stringContaining("unlucky") });
  await expect.poll(() => server.output.stderr).toContain("unlucky");
  expect((await client.createSession({ program: file })).error.code).toBe("unknown_program");

  const stock = await parlor(["play", "guess", "--server", server.url, "--most", "7"]);
  expect(stock.stdout).toContain("from 1 to 7");

  await restart();
  expect((await client.seat(key).send("20", 0)).error).toMatchObject({
    code: "program_unavailable",
    message: expect.stringContaining("--program"),
  });

  const changed = join(cwd, "changed.mjs");
  writeFileSync(
    changed,
    GUESS.replace("secret: field.integer()", "$&, hint: field.text()").replace("options:", "version: 2, $&"),
  );
  await restart("--program", changed);
  expect((await client.seat(key).send("20", 0)).error).toMatchObject({
    code: "program_unavailable",
    message: expect.stringContaining("picked.hint"),
  });

  await restart("--program", file);
  expect((await client.seat(key).send("20", 0)).value).toMatchObject({ turn: 1, view: { tries: 1 } });
});

const example = (name) => readFileSync(join(ROOT, `examples/${name}.mjs`), "utf8");

it("plays every seat at one keyboard, with the board and the ending, across a save", async () => {
  const { parlor } = projectWith(example("tictactoe").replace("Which cell?", "Which\\ncell?"));
  const { stdout: opening } = await parlor(["play", "game.mjs", "--save", "a.jsonl"], "1\n1\n5\n");
  expect(opening).toMatch(/Player 2\n.*<X> {2}2 {3}3\n.*Which\ncell\?\n! Choose a free cell/s);
  const { stdout } = await parlor(["resume", "a.jsonl", "--program", "game.mjs"], "2\n9\n3\n");
  expect(stdout).toContain(
    "\n  <X> <X> <X>\n   ·  {O}  ·\n   ·   ·  {O}\n  You play: X\n\nGame over: Player 1 wins.\n",
  );
});

it("aligns wide characters in a scene", async () => {
  const { parlor } = projectWith(
    GUESS.replace(
      "outcome:",
      'scene: () => ({ rows: [[{ text: "城" }, { text: "a" }], [{ text: "b" }, { text: "c" }]] }), outcome:',
    ),
  );
  expect((await parlor(["play", "game.mjs"])).stdout).toContain("\n   城   a\n   b    c\n");
});

describeWith([postgres], "two servers", () => {
  it("fills eight seats from one invitation, and gives every seat the same rematch, on two servers", async () => {
    const { file } = projectWith(example("lowest"));
    const database = await startPostgres();
    onTestFinished(() => database.stop());
    const url = await database.newDatabase();
    const clients = [];
    for (let count = 0; count < 2; count++) {
      const server = await startServer({ args: ["--program", file], database: url });
      onTestFinished(() => server.stop());
      clients.push(createClient(server.url));
    }
    const [client] = clients;
    const { value: host } = await client.createSession({ program: "lowest", options: { players: 8 } });
    const joins = await Promise.all(
      Array.from({ length: 8 }, (_, index) => clients[index % 2].join({ code: host.invite.code })),
    );
    expect(joins.flatMap(({ error }) => error?.code ?? [])).toEqual(["invitation_used"]);
    const seats = [host, ...joins.flatMap(({ value }) => value ?? [])].sort(
      (a, b) => a.update.seat - b.update.seat,
    );
    expect(seats.map(({ update }) => update.seat)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);

    expect((await client.rematch(host)).error.code).toBe("session_not_ended");
    await client.seat(seats[5]).send("quit");
    const { value: late } = await client.join({ code: host.invite.code, token: seats[2].token });
    expect(late.update.events.at(-1).text).toBe("Player 6 has left.");

    const told = new Promise((resolve) => client.seat(seats[1]).onRematch(resolve));
    const next = await Promise.all(
      [...seats, ...seats].map(async (seat, index) => (await clients[index % 2].rematch(seat)).value),
    );
    await told;
    expect(new Set(next.map(({ id }) => id)).size).toBe(1);
    expect(next.map(({ update }) => [update.seat, update.turn, update.scene.rows.length])).toEqual(
      [...seats, ...seats].map(({ update }) => [update.seat, 0, 8]),
    );
    expect((await client.rematch((await client.createSession({ program: "quiz" })).value)).error.code).toBe(
      "rematch_unavailable",
    );
  });
});

it("seats someone who joins just as a rematch begins in the new game", async () => {
  const { file } = projectWith(example("lowest"));
  const server = await startServer({ args: ["--program", file] });
  onTestFinished(() => server.stop());
  const client = createClient(server.url);

  for (let attempt = 0; attempt < 20; attempt++) {
    const { value: host } = await client.createSession({ program: "lowest" });
    await client.seat(host).send("quit");
    const [guest, next] = await Promise.all([client.join({ code: host.invite.code }), client.rematch(host)]);
    const seated = guest.value.id === host.id ? await client.rematch(guest.value) : guest;
    expect(seated.value?.id).toBe(next.value.id);
  }
});

describeWith([tmux], "in a terminal", () => {
  it("hides a secret that is typed ahead at one keyboard", async () => {
    const { file, cwd } = projectWith(example("lowest"));
    const terminal = await openTerminal(PARLOR, cwd);
    terminal.type(`parlor play ${file}`);
    await terminal.shows("Your secret number");
    terminal.type("11111");
    await terminal.shows("Pass the keyboard to Player 2");
    terminal.type("22222");
    expect(await terminal.shows("Your secret number")).not.toMatch(/11111|22222/);
  });

  it("offers a rematch, and draws its board again", async () => {
    const { file, cwd } = projectWith(example("lowest"));
    const server = await startServer({ args: ["--program", file] });
    onTestFinished(() => server.stop());
    const terminal = await openTerminal(PARLOR, cwd);
    terminal.type(`parlor play lowest --server ${server.url}`);
    await terminal.shows("Your secret number");
    terminal.type("quit");
    await terminal.shows("Play again with the same players?");
    terminal.type("y");
    expect(await terminal.shows(/same players.*Your secret number/s)).toMatch(
      /same players.*Player 3 +thinking/s,
    );
  });
});
