import { createClient, type SeatKey } from "@parlor/client";
import { unwrap } from "@parlor/core/engine";
import { API_PATH } from "@parlor/core/protocol";
import { type RunningServer, type ServerOptions, startServer } from "@parlor/harness/server";
import autocannon from "autocannon";

/** A whole round against random moves: a move, then yes to another. */
export const ROUND: string[] = ["rock", "yes"];

export async function withServer<Value>(
  options: ServerOptions,
  measure: (server: RunningServer) => Promise<Value>,
): Promise<Value> {
  const server = await startServer(options);
  try {
    return await measure(server);
  } finally {
    await server.stop();
  }
}

export function newGames(url: string, count: number): Promise<SeatKey[]> {
  const request = { program: "rps", options: { opponent: "random" } };
  return Promise.all(
    Array.from({ length: count }, async () => unwrap(await createClient(url).createSession(request))),
  );
}

/** Plays rounds in each game, on a connection of its own, for some seconds or an amount of turns in all. */
export async function playRounds(
  url: string,
  games: SeatKey[],
  until: { duration: number } | { amount: number },
): Promise<{ perSecond: number; p99: number; meanMs: number }> {
  const waiting = [...games];
  const times: number[] = [];
  let end = 0;

  function setupClient(client: autocannon.Client): void {
    const { id, token } = waiting.pop() as SeatKey;
    const path = `${API_PATH}/sessions/${id}/inputs`;
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    client.setRequests(
      ROUND.map((text) => ({ method: "POST", path, headers, body: JSON.stringify({ text }) })),
    );
    client.on("response", (_status, _bytes, ms) => {
      times.push(ms);
      end = performance.now();
    });
  }

  const start = performance.now();
  const { errors, non2xx } = await autocannon({
    url,
    connections: games.length,
    setupClient,
    sampleInt: 20,
    ...until,
  });
  if (errors + non2xx > 0) throw new Error(`${errors + non2xx} requests failed.`);

  const meanMs = times.reduce((sum, ms) => sum + ms, 0) / times.length;
  return { perSecond: times.length / ((end - start) / 1000), p99: p99(times), meanMs };
}

export function p99(times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)] ?? 0;
}
