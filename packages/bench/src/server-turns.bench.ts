// Durable turns a second, against a bare Hono JSON echo.
//
// autocannon keeps 32 connections busy, each playing its own game of paper-rock-scissors against random
// moves, with the built server in another process. Every reply waits for its commit to reach the disk, on
// PostgreSQL too. The echo gets the same requests. After a warm-up, the two take turns for five rounds of
// three seconds, and the figure is the median ratio.
//
// Then one connection plays 200 turns of a session that has had 10,000, and of one that has had 100, in turn.
import { join } from "node:path";
import { scratchFolder } from "@parlor/harness/commands";
import { postgres, startPostgres } from "@parlor/harness/postgres";
import { build } from "rolldown";
import { type Benchmark, type Figure, interleave, median } from "./measure.ts";
import { newGames, playRounds, withServer } from "./server/load.ts";

const CONNECTIONS = 32;
const ROUNDS = 5;
const SPELL = { duration: 3 };
const args = ["--rate-limit", "0"];

async function throughput(name: string, url: string, echoUrl: string, atLeast?: number): Promise<Figure[]> {
  const p99s: number[] = [];
  async function measure(target: string): Promise<number> {
    const { perSecond, p99 } = await playRounds(target, await newGames(url, CONNECTIONS), SPELL);
    if (target === url) p99s.push(p99);
    return perSecond;
  }

  const sides = [() => measure(url), () => measure(echoUrl)] as const;
  await interleave(1, ...sides);
  const { ratio, ours, peer } = await interleave(ROUNDS, ...sides);

  const detail = `${Math.round(ours)} against ${Math.round(peer)} a second`;
  return [
    { what: `Durable turns on ${name}, against an echo`, value: ratio, unit: "×", atLeast, detail },
    { what: `p99 of a turn on ${name}`, value: median(p99s.slice(-ROUNDS)), unit: " ms" },
  ];
}

async function lateTurn(url: string): Promise<Figure> {
  const long = await newGames(url, 1);
  await playRounds(url, long, { amount: 10_000 });

  const { ratio, ours, peer } = await interleave(
    15,
    async () => (await playRounds(url, long, { amount: 200 })).meanMs,
    async () => {
      const short = await newGames(url, 1);
      await playRounds(url, short, { amount: 100 });
      return (await playRounds(url, short, { amount: 200 })).meanMs;
    },
  );
  const detail = `${ours.toFixed(2)} against ${peer.toFixed(2)} ms`;
  return { what: "A turn after 10,000, against one after 100", value: ratio, unit: "×", atMost: 1.5, detail };
}

async function onPostgres(echoUrl: string): Promise<Figure[]> {
  if (!postgres.path) {
    console.warn(`  Skipped PostgreSQL, which is missing: ${postgres.install}`);
    return [];
  }

  const cluster = await startPostgres({ durable: true });
  try {
    const database = await cluster.newDatabase();
    return await withServer({ args, database }, ({ url }) => throughput("PostgreSQL", url, echoUrl));
  } finally {
    await cluster.remove();
  }
}

const benchmark: Benchmark = async () => {
  const folder = scratchFolder();
  const script = join(folder.path, "echo.mjs");
  const entryPoints = [join(import.meta.dirname, "server/echo.ts")];
  await build({ input: entryPoints, platform: "node", output: { file: script } });

  return withServer({ script }, async (echo) => [
    ...(await withServer({ args }, async ({ url }) => [
      ...(await throughput("SQLite", url, echo.url, 0.25)),
      await lateTurn(url),
    ])),
    ...(await onPostgres(echo.url)),
  ]).finally(folder.remove);
};

export default benchmark;
