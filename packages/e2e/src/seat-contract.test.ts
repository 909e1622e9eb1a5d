// The three kinds of `Seat` run side by side in one real page, which has IndexedDB and a server.
import { join } from "node:path";
import { quiz, startSession } from "@parlor/core";
import { chromium } from "@parlor/harness/chromium";
import { ROOT } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { withChromium } from "@parlor/harness/visits";
import { build } from "vite";
import { expect, it } from "vitest";
import { restartableServer } from "./restartable-server.ts";

const APP = join(ROOT, "apps/web");
const SEATS = `
  import { createClient } from "@parlor/client";
  import { createRegistry, localSeat, startSession } from "@parlor/core/engine";
  import { quiz } from "@parlor/core/programs/quiz";
  import { persistGame } from "./src/seats/local/saved-game.ts";

  const session = (seed) => startSession(quiz, { seed }).value;
  const client = createClient(location.origin);
  globalThis.newSeat = {
    "in memory": async (seed) => localSeat(session(seed)),
    "in the browser's storage": (seed) => persistGame(createRegistry([]), "contract", session(seed), {}),
    "on a server": async (seed) => client.seat((await client.createSession({ program: "quiz", seed })).value),
  };
`;

async function bundle(source) {
  const entry = join(APP, "seats.js");
  const [{ output }] = await build({
    root: APP,
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "entry",
        resolveId: (id) => (id === entry ? id : null),
        load: (id) => (id === entry ? source : null),
      },
    ],
    build: { write: false, lib: { entry, name: "seats", formats: ["iife"] } },
  });
  return output[0].code;
}

/** Runs in the page, and reports what the seat did. */
async function exercise(kind) {
  const seat = await newSeat[kind]("contract");
  const turnsOf = (updates) => updates.flatMap(({ events }) => events.map(({ turn }) => turn));
  const verdict = (sent) => (sent.ok ? sent.value.turn : sent.error.code);
  const [early, late, leaver] = [[], [], []];
  const report = {};

  seat.subscribe((update) => early.push(update));
  const leave = seat.subscribe((update) => leaver.push(update));
  report.first = verdict(await seat.send("Ada", 0));
  report.heardBeforeSettling = early.at(-1)?.turn;
  leave();

  report.repeated = verdict(await seat.send("Ada", 0));
  report.stale = verdict(await seat.send("Bo", 0));
  report.refused = verdict(await seat.send("five"));
  report.unawaited = (await Promise.all(["5", "1", "help"].map((text) => seat.send(text)))).map(verdict);
  report.raced = (await Promise.all(["AAAAA", "CCCCC"].map((text) => seat.send(text, 4)))).map(verdict);

  seat.subscribe((update) => late.push(update));
  report.last = verdict(await seat.send("quit"));
  report.afterEnd = verdict(await seat.send("1"));
  return {
    ...report,
    leaverLastHeard: turnsOf(leaver).at(-1),
    early: early.flatMap(({ events }) => events),
    late: late.flatMap(({ events }) => events),
    outcome: late.at(-1).outcome,
  };
}

describeWith([chromium], "every kind of seat", () => {
  const visit = withChromium();

  it("takes answers in order and once, by prompt, and tells each subscriber each turn once", async () => {
    const [{ url }, code] = await Promise.all([restartableServer(), bundle(SEATS)]);
    const { page } = await visit(`${url}/join`, { expectedErrors: /status of (409|422)/ });
    await page.evaluate(code);

    const session = startSession(quiz, { seed: "contract" }).value;
    for (const text of ["Ada", "5", "1", "help", "AAAAA", "quit"]) session.send({ seat: 0, text });
    const { events, outcome } = session.history(0);

    for (const kind of ["in memory", "in the browser's storage", "on a server"]) {
      expect(await page.evaluate(exercise, kind), kind).toEqual({
        first: 1,
        heardBeforeSettling: 1,
        leaverLastHeard: 1,
        repeated: 1,
        stale: "stale_prompt",
        refused: "invalid_integer",
        unawaited: [2, 3, 4],
        raced: [5, "stale_prompt"],
        last: 6,
        afterEnd: "session_ended",
        early: events,
        late: events,
        outcome,
      });
    }
  });
});
