// What one person's heavy request costs everyone else.
//
// Each kind of work runs on a new server, on SQLite and with no rate limit to soften it, while a player takes
// turn after turn of paper-rock-scissors. The figure is that player's slowest turn. The target is 100 ms, or
// 25 times their median turn on an idle server if that is more. Memory is the largest resident size of the server
// and its child processes together, sampled ten times a second from /proc, so this needs Linux.
//
// Three more kinds come from another address, with the default limits. They also give the growth of the database.

import { readFileSync, statSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient, type SeatKey } from "@parlor/client";
import { unwrap } from "@parlor/core/engine";
import { API_PATH } from "@parlor/core/protocol";
import { ROOT, scratchFolder } from "@parlor/harness/commands";
import { build } from "rolldown";
import { type Benchmark, type Figure, median } from "./measure.ts";
import { withServer } from "./server/load.ts";
import { call, playDuring, say } from "./server/player.ts";
import { enrolCopies, modelClass, openBeside } from "./server/school.ts";
import { DENSE, LONG_NAME, LONG_NAME_TOUR, MALFORMED, MANY_DOORS } from "./server/worlds.ts";

const SAMPLE_MS = 100;

/** Prepares a database through one server. The work that it returns is done on the next, whose caches are cold. */
type Scenario = (url: string, database: string) => Promise<(url: string) => Promise<unknown>>;

async function expectStatus(status: number, reply: ReturnType<typeof call>): Promise<number> {
  const got = await reply;
  if (got.status !== status) throw new Error(`Expected ${status}, and got ${got.status}.`);
  return got.bytes;
}

async function start(url: string, program: string, options = {}): Promise<SeatKey> {
  return unwrap(await createClient(url).createSession({ program, options }));
}

function posting(path: string, request: object, status: number, times: number): Scenario {
  const body = JSON.stringify(request);
  return async () => async (url) => {
    for (let sent = 0; sent < times; sent++) await expectStatus(status, call(url, "POST", path, { body }));
  };
}

async function classOf500(url: string, database: string): ReturnType<typeof modelClass> {
  const model = await modelClass(url);
  enrolCopies(openBeside(database), model, { students: 499 });
  return model;
}

const SCENARIOS: Record<string, Scenario> = {
  async "60 sockets ask for an 8 MB save, and never read"(url) {
    const seat = await start(url, "complement");
    for (let turn = 0; turn < 256 && (await say(url, seat, "ACGT".repeat(8_000))).status === 200; turn++);
    await expectStatus(200, say(url, seat, "quit"));

    const asking = `GET ${API_PATH}/sessions/${seat.id}/save HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer ${seat.token}\r\n\r\n`;
    return async (url) => {
      const sockets = Array.from({ length: 60 }, () => connect(Number(new URL(url).port), "127.0.0.1"));
      for (const socket of sockets) socket.on("error", () => {}).write(asking);
      await sleep(6_000);
      for (const socket of sockets) socket.destroy();
    };
  },

  async "A 32 KB wrong answer in a room with 498 doors"(url) {
    const seat = await start(url, "castle", { world: MANY_DOORS });
    return async (url) => {
      for (const word of ["x", "the ", "gallery "]) {
        await expectStatus(422, say(url, seat, word.repeat(32_000 / word.length)));
      }
    };
  },

  async "The map of a world with a 200 kB room name"(url) {
    const seat = await start(url, "castle", { world: LONG_NAME });
    for (const move of LONG_NAME_TOUR) await expectStatus(200, say(url, seat, move));
    return async (url) => {
      await expectStatus(200, say(url, seat, "map"));
      await expectStatus(200, call(url, "GET", `/sessions/${seat.id}?after=${LONG_NAME_TOUR.length}`, seat));
    };
  },

  async "Removing a student while another program reads the file"(url, database) {
    const model = await modelClass(url);
    return async (url) => {
      const reader = openBeside(database);
      reader.exec("begin; select count(*) from turns");
      await expectStatus(204, call(url, "DELETE", `/classes/${model.code}/students/${model.student}`, model));
      await sleep(1_500);
      reader.exec("commit");
      await sleep(1_500);
    };
  },

  async "Expiring 100 classes of 30"(url, database) {
    const model = await modelClass(url);
    const file = openBeside(database);
    for (let copy = 0; copy < 100; copy++) enrolCopies(file, model, { code: `OLD${copy}`, daysAgo: 100 });

    const left = (): number => file.prepare("select code from classes").all().length - 1;
    return async () => {
      if (left() < 50) throw new Error("Most classes were gone before the player began.");
      for (let waits = 0; waits < 600 && left() > 0; waits++) await sleep(100);
      if (left() > 0) throw new Error("The classes did not expire.");
      await sleep(200);
    };
  },

  async "Cold results for a class of 500"(url, database) {
    const model = await classOf500(url, database);
    return (url) => expectStatus(200, call(url, "GET", `/classes/${model.code}/results`, model));
  },

  async "Every answer of a class of 500, as a table and by student"(url, database) {
    const model = await classOf500(url, database);
    return async (url) => {
      await expectStatus(200, call(url, "GET", `/classes/${model.code}/answers.csv`, model));
      for (let asked = 0; asked < 50; asked++) {
        await expectStatus(200, call(url, "GET", `/classes/${model.code}/students/${model.student}`, model));
      }
    };
  },

  async "Deleting a class of 500"(url, database) {
    const model = await classOf500(url, database);
    return (url) => expectStatus(204, call(url, "DELETE", `/classes/${model.code}`, model));
  },

  "A 1 MB stats request": posting("/tools/stats", { text: "7 1.5 ".repeat(170_000), sorted: true }, 200, 3),
  "A 16 MB reply from the DNA tool": posting(
    "/tools/dna",
    { operation: "expand", sequence: "8000000A\n8000000C" },
    200,
    3,
  ),
  "A malformed 256 KB world": posting(
    "/sessions",
    { program: "castle", options: { world: MALFORMED } },
    400,
    2,
  ),

  async "30 dense worlds after a restart, each played once a second"(url) {
    const seats: SeatKey[] = [];
    while (seats.length < 30) seats.push(await start(url, "castle", { world: DENSE }));
    return (url) =>
      Promise.all(
        seats.map(async (seat) => {
          for (let second = 0; second < 8; second++)
            await Promise.all([say(url, seat, "look"), sleep(1_000)]);
        }),
      );
  },

  async "Ten readers of a list of 4,000 numbers of 1,000 digits"(url) {
    const seat = await start(url, "stats");
    for (let turn = 0; turn < 4_000; turn++)
      await expectStatus(200, say(url, seat, `${turn + 1}`.padEnd(1_000, "7")));
    await expectStatus(200, say(url, seat, "done"));
    return (url) =>
      Promise.all(
        Array.from({ length: 10 }, async () => {
          for (let read = 0; read < 10; read++) {
            await expectStatus(200, call(url, "GET", `/sessions/${seat.id}?after=4000`, seat));
          }
        }),
      );
  },

  async "Reloading 600 turns of 4 ms each"(url) {
    const seat = await start(url, "greedy");
    for (let turn = 0; turn < 600; turn++) await expectStatus(200, say(url, seat, "say 4"));
    return (url) => expectStatus(200, say(url, seat, "say 1"));
  },

  async "30 games whose turns take 15 ms, played without pause"(url) {
    const seats: SeatKey[] = [];
    while (seats.length < 30) seats.push(await start(url, "greedy"));
    return async (url) => {
      for (const seat of seats) await expectStatus(200, say(url, seat, "work 15"));
      await Promise.all(
        seats.map(async (seat) => {
          for (let turn = 0; turn < 5; turn++) await expectStatus(200, say(url, seat, "work 15"));
        }),
      );
    };
  },

  "590 games with a board of 300 by 300": async () => async (url) => {
    for (let count = 0; count < 590; count++)
      await expectStatus(200, say(url, await start(url, "greedy"), "say 300"));
  },

  "A setup that allocates without end": posting(
    "/sessions",
    { program: "greedy", options: { vice: "grow" } },
    422,
    2,
  ),

  "200 dense 256 KB worlds, each played": async () => async (url) => {
    for (let count = 0; count < 200; count++) {
      await expectStatus(200, say(url, await start(url, "castle", { world: DENSE }), "1"));
    }
  },
};

/** Another address of the loopback network. */
const GREEDY = "127.0.0.2";

/** These run with the default limits, from another address than the player's. */
const LIMITED_SCENARIOS: Record<string, Scenario> = {
  async "1,200 sessions, each ended by a padded quit"(url) {
    const seats: SeatKey[] = [];
    while (seats.length < 1_200) seats.push(await start(url, "quiz"));
    return (url) =>
      Promise.all(
        seats.map(async (seat) => {
          await say(url, seat, "N".repeat(8_000), GREEDY);
          for (const padding of [32_700, 1_300]) await say(url, seat, `quit${"\v".repeat(padding)}`, GREEDY);
        }),
      );
  },

  async "200 students answer questions of 10,000 bases together"(url) {
    const client = createClient(url);
    const { code } = unwrap(await client.createClass({ length: 10_000 }));
    const seats: SeatKey[] = [];
    while (seats.length < 200) seats.push(unwrap(await client.join({ code })));
    for (const seat of seats) for (const text of ["Sam", "1"]) await expectStatus(200, say(url, seat, text));
    return (url) => Promise.all(seats.map((seat) => say(url, seat, "ACGT".repeat(2_499), GREEDY)));
  },

  async "Twenty connections post 869 kB with a wrong token"(url) {
    const { id } = await start(url, "stats");
    const request = { token: "wrong", body: JSON.stringify(Array(289_000).fill({})), from: GREEDY };
    return (url) =>
      Promise.all(
        Array.from({ length: 20 }, async () => {
          for (let sent = 0; sent < 20; sent++)
            await call(url, "POST", `/sessions/${id}/inputs`, request).catch(() => {});
        }),
      );
  },
};

/** A child's shared pages are Node's own code, which the server's figure already has. */
function residentMegabytes(pid: number): number {
  function kibibytes(id: number | string, field: string): number {
    try {
      return Number(
        new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1] ?? 0,
      );
    } catch {
      // The child has just exited.
      return 0;
    }
  }
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return (
    (children.reduce((sum, child) => sum + kibibytes(child, "RssAnon"), kibibytes(pid, "VmRSS")) * 1024) / 1e6
  );
}

async function measure(
  scenario: Scenario,
  limits = ["--rate-limit", "0"],
): Promise<{ times: number[]; megabytes: number; stored: number }> {
  const folder = scratchFolder();
  const database = join(folder.path, "parlor.db");
  const program = join(folder.path, "greedy.mjs");
  const args = ["--rate-limit", "0", "--program", program];
  try {
    await build({ input: join(ROOT, "apps/api/test/support/greedy.mjs"), output: { file: program } });
    const work = await withServer({ args, database }, ({ url }) => scenario(url, database));
    const before = statSync(database).size;
    const result = await withServer(
      { args: ["--keep-days", "90", "--program", program, ...limits], database },
      async ({ url, pid }) => {
        let megabytes = 0;
        const sampling = setInterval(() => {
          megabytes = Math.max(megabytes, residentMegabytes(pid));
        }, SAMPLE_MS);
        const times = await playDuring(url, () => work(url)).finally(() => clearInterval(sampling));
        return { times, megabytes: Math.max(megabytes, residentMegabytes(pid)) };
      },
    );
    return { ...result, stored: (statSync(database).size - before) / 1e6 };
  } finally {
    folder.remove();
  }
}

const benchmark: Benchmark = async () => {
  const idle = median((await measure(async () => () => sleep(2_000))).times);
  const atMost = Math.max(100, Math.round(25 * idle));
  const figures: Figure[] = [{ what: "The median turn on an idle server", value: idle, unit: " ms" }];

  let peak = 0;
  for (const [what, scenario] of Object.entries(SCENARIOS)) {
    const { times, megabytes } = await measure(scenario);
    const detail = `the slowest of ${times.length} turns; ${Math.round(megabytes)} MB`;
    figures.push({ what, value: Math.max(...times), unit: " ms", atMost, detail });
    peak = Math.max(peak, megabytes);
  }
  for (const [what, scenario] of Object.entries(LIMITED_SCENARIOS)) {
    const { times, stored } = await measure(scenario, []);
    figures.push({ what, value: Math.max(...times), unit: " ms", atMost: 250 });
    figures.push({ what: `${what}, stored`, value: stored, unit: " MB", atMost: 50 });
  }
  return [
    ...figures,
    { what: "The server's peak memory in any of these", value: peak, unit: " MB", atMost: 400 },
  ];
};

export default benchmark;
