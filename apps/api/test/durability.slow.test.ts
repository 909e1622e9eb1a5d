import { describeWith } from "@parlor/harness/needs";
import { postgres, startPostgres } from "@parlor/harness/postgres";
import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { serve, verdict } from "./support/api.ts";
import { newPostgres, onBothDatabases, query } from "./support/databases.ts";

const counting = (count) => Array.from({ length: count }, (_, index) => String(index + 1));

async function values(api, seat) {
  const events = [];
  for (let page = { turn: -1, more: true }; page.more; events.push(...page.events)) {
    page = (await api.read(seat, `?after=${page.turn}`)).body;
  }
  return events.flatMap((event) => event.value ?? []);
}

/** Sends 1, 2, 3… with prompt ids until the server fails. The next call begins by sending that one again. */
async function countUp(api, seat) {
  while (seat.acknowledged < 10_000) {
    const reply = await api.send(seat, String(seat.acknowledged + 1), seat.acknowledged).catch((error) => {
      if (!(error instanceof TypeError)) throw error;
    });
    if (reply?.status !== 200) return reply && verdict(reply);
    seat.acknowledged++;
  }
}

/** Keeps every seat busy, and calls `interrupt` once each has played a few more turns. */
async function underLoad(api, seats, interrupt) {
  const targets = seats.map((seat) => seat.acknowledged + 3);
  const load = Promise.all(seats.map((seat) => countUp(api, seat)));
  await expect.poll(() => seats.every((seat, index) => seat.acknowledged >= targets[index])).toBe(true);
  await interrupt();
  return new Set(await load);
}

async function expectNothingLost(api, seats) {
  for (const seat of seats) {
    // The turn that was under way may or may not have been committed.
    expect(await values(api, seat)).toBeOneOf([counting(seat.acknowledged), counting(seat.acknowledged + 1)]);
  }
}

function newSeats(api) {
  return Promise.all(counting(12).map(async () => ({ ...(await api.create("stats")), acknowledged: 0 })));
}

onBothDatabases("a server that is killed under load", (newDatabase) => {
  it("loses no acknowledged turn and applies none twice, ten times over", { timeout: 180_000 }, async () => {
    const database = await newDatabase();
    let api = await serve({ database });
    const seats = await newSeats(api);

    for (let kills = 0; kills < 10; kills++) {
      expect(await underLoad(api, seats, () => api.stop("SIGKILL"))).toEqual(new Set([undefined]));
      api = await serve({ database });
      await expectNothingLost(api, seats);
    }
  });
});

describeWith([postgres], "two servers on PostgreSQL", () => {
  it("carry a move and a class's results to the other's streams, also once one dies", async () => {
    const database = await newPostgres();
    const [one, two] = await Promise.all([serve({ database }), serve({ database })]);
    const [first, second] = await one.match();
    const created = await two.createClass();
    const [moves, results] = [await two.stream(second), await two.stream(created)];

    await one.play(await one.join(created.code), "Sam", "1", "A");
    await expect.poll(() => results.messages().at(-1)?.students).toMatchObject([{ name: "Sam", score: -1 }]);

    await one.play(first, "rock");
    await one.stop("SIGKILL");
    await expect.poll(() => moves.ids().at(-1)).toBe(3);
    expect((await two.play(second, "paper")).view.score).toEqual([0, 1]);
    await expect.poll(() => moves.ids().at(-1)).toBe(4);
  });

  it("do not wait for ever on one that stalls in the middle of a join", async () => {
    const database = await newPostgres();
    const [one, two] = await Promise.all([serve({ database }), serve({ database })]);
    const { code } = await one.createClass();

    // Holding the class's row makes the join wait at a known point, where its server can be frozen.
    const holder = new pg.Client(database);
    await holder.connect();
    await holder.query("begin; update classes set joined = joined");
    const stalled = one.call("POST", "/join", { body: { code } });
    const waiting =
      "select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await expect.poll(() => query(database, waiting)).toHaveLength(1);

    process.kill(one.pid, "SIGSTOP");
    try {
      await holder.end();
      await two.join(code);
    } finally {
      process.kill(one.pid, "SIGCONT");
    }
    expect(verdict(await stalled)).toBe("503 database_unavailable");
  });

  it("answer 503 while the database is away, and carry on when it is back", async () => {
    const cluster = await startPostgres();
    onTestFinished(cluster.remove);
    const database = await cluster.newDatabase();
    const [one, two] = await Promise.all([serve({ database }), serve({ database })]);
    const [first, second] = await one.match();
    const stream = await two.stream(second);
    const health = () =>
      Promise.all([one, two].map(async ({ url }) => (await fetch(`${url}/healthz`)).status));

    const seats = await newSeats(one);
    expect(await underLoad(one, seats, cluster.stop)).toEqual(new Set(["503 database_unavailable"]));
    const create = two.call("POST", "/sessions", { body: { program: "quiz" } });
    for (const reply of await Promise.all([
      create,
      one.send(first, "scissors"),
      two.read(second, "/stream"),
    ])) {
      expect(verdict(reply)).toBe("503 database_unavailable");
    }
    expect(await health()).toEqual([503, 503]);

    await cluster.start();
    await expect.poll(health).toEqual([200, 200]);
    await expectNothingLost(one, seats);
    await one.play(first, "rock");
    await expect.poll(() => stream.ids().at(-1)).toBe(3);
    await one.play(second, "paper");
    await expect.poll(() => stream.messages().at(-1).view.score).toEqual([0, 1]);

    await cluster.stop();
    expect(await two.stop()).toBe(0);
    expect(one.output.stderr + two.output.stderr).not.toContain('"level":"error"');
  });
});
