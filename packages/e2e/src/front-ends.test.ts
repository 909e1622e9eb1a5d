// One seed and one script, through the built terminal app, a real server and real Chromium.
import { readFileSync } from "node:fs";
import { chromium } from "@parlor/harness/chromium";
import { PARLOR, runNode } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { startServer } from "@parlor/harness/server";
import { eventTexts, typeAnswers, withChromium } from "@parlor/harness/visits";
import { afterAll, expect, it } from "vitest";

const SEED = "parlour";

// Each script has one line that is refused.
const GAMES = [
  { program: "quiz", script: ["Ada", "4", "help", "1", "XYZ", "ACGT", "compress", "2A2C", "4", "aaaa", "5"] },
  {
    program: "castle",
    script: [
      "1",
      "chapel",
      "attic",
      "hall",
      "gallery",
      "bed",
      "parlour",
      "i",
      "laundry",
      "1",
      "cellar",
      "map",
      "counting",
      "treasury",
    ],
  },
  { program: "rps", options: { opponent: "computer" }, script: ["r", "y", "x", "p", "yes", "s", "n"] },
  { program: "complement", script: ["ACXG", "ACTG", "quit"] },
  { program: "stats", script: ["10", "nine", "9", "2", "-1"] },
  { program: "crud", script: ["10", "soon", "275", "quit"] },
].map((game) => ({ options: {}, ...game }));

const server = await startServer();
afterAll(() => server.stop());

async function inTerminal({ program, options, script }) {
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  const { stdout } = await runNode(PARLOR, ["play", program, "--seed", SEED, "--json", ...flags], {
    input: script.join("\n"),
  });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

async function overHttp({ program, options, script }) {
  async function post(path, body, token) {
    const headers = {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const reply = await fetch(`${server.url}/api/v1${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    return reply.json();
  }

  const { id, token, update } = await post("/sessions", { program, options, seed: SEED });
  const replies = [update];
  for (const text of script) {
    if (!replies.at(-1).outcome) replies.push(await post(`/sessions/${id}/inputs`, { text }, token));
  }
  return replies;
}

/** What may change: wording, and results that a later release may correct. */
const UNPINNED = ["text", "message", "label", "explanation", "diagnosis", "times", "of"];

/** The first release's replies to the script, which are frozen. A reply may gain fields, and never lose one. */
function releasedFacts(program) {
  return readFileSync(new URL(`../fixtures/version-1-transcripts/${program}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) =>
      JSON.parse(line, (name, value) =>
        value !== null && UNPINNED.includes(name) ? expect.any(value.constructor) : value,
      ),
    );
}

const updatesIn = (replies) => replies.filter(({ events }) => events);
const textsIn = (replies) => updatesIn(replies).flatMap(({ events }) => events.map(({ text }) => text));

it.each(GAMES)("plays $program to the same end in the terminal and over HTTP, as released", async (game) => {
  const [terminal, http] = await Promise.all([inTerminal(game), overHttp(game)]);
  expect(terminal.at(-1).outcome).toBeTruthy();
  expect(updatesIn(http)).toEqual(updatesIn(terminal));
  expect(http.flatMap(({ code }) => code ?? [])).toEqual([terminal.find(({ error }) => error).error.code]);

  expect(terminal).toMatchObject(releasedFacts(game.program));
});

describeWith([chromium], "the browser", () => {
  const visit = withChromium();

  it.each(GAMES)("shows the same events of $program", async (game) => {
    const replies = await inTerminal(game);
    const query = new URLSearchParams({ seed: SEED, ...game.options });
    const { page } = await visit(`${server.url}/play/${game.program}?${query}`);

    for (const [index, text] of game.script.slice(0, replies.length - 1).entries()) {
      await typeAnswers(page, text);
      await expect.poll(() => eventTexts(page)).toEqual(textsIn(replies.slice(0, index + 2)));
    }
  });
});
