import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { SeatKey } from "@parlor/client";
import { LIMITS } from "@parlor/core/engine";
import { API_PATH } from "@parlor/core/protocol";
import { newGames, ROUND } from "./load.ts";

const THINKING_MS = 2;
const WARM_UP_TURNS = 10;
/** The longest work outlasts one game's limit on turns. */
const GAMES = 10;

/** Makes a request, and counts the reply without keeping it, so that a large one does not hold up this process. */
export async function call(
  url: string,
  method: string,
  path: string,
  { token = "", body = "", from = "127.0.0.1" } = {},
): Promise<{ status: number; bytes: number }> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const sent = request(url + API_PATH + path, { method, headers, localAddress: from }).end(body);
  const [response] = (await once(sent, "response")) as [IncomingMessage];

  let bytes = 0;
  for await (const chunk of response) bytes += chunk.length;
  return { status: response.statusCode ?? 0, bytes };
}

export function say(
  url: string,
  { id, token }: SeatKey,
  text: string,
  from?: string,
): ReturnType<typeof call> {
  return call(url, "POST", `/sessions/${id}/inputs`, {
    token,
    body: JSON.stringify({ text }),
    ...(from && { from }),
  });
}

/** Plays turn after turn for as long as `work` takes, and returns the time of each. */
export async function playDuring(url: string, work: () => Promise<unknown>): Promise<number[]> {
  const games = await newGames(url, GAMES);
  const times: number[] = [];

  async function play(): Promise<void> {
    const game = games[Math.floor(times.length / LIMITS.sessionTurns)] as SeatKey;
    const start = performance.now();
    const { status } = await say(url, game, ROUND[times.length % ROUND.length] as string);
    if (status !== 200) throw new Error(`The player's turn got ${status}.`);
    times.push(performance.now() - start);
    await sleep(THINKING_MS);
  }

  while (times.length < WARM_UP_TURNS) await play();
  let isWorking = true;
  const working = work().finally(() => {
    isWorking = false;
  });
  async function keepPlaying(): Promise<void> {
    while (isWorking) await play();
  }
  await Promise.all([working, keepPlaying()]);
  return times.slice(WARM_UP_TURNS);
}
