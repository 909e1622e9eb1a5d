// The server's memory with 1,000 open streams and 10,000 played sessions.
//
// 10,000 games of paper-rock-scissors are created on SQLite, and each is played for ten turns. The first
// 1,000 have a stream open from their start to the end of the run. The figure is the largest resident size
// that `ps` reports for the server, sampled after each 50 games.
import { execFileSync } from "node:child_process";
import { createClient, type SeatKey } from "@parlor/client";
import type { Benchmark } from "./measure.ts";
import { newGames, playRounds, withServer } from "./server/load.ts";

const SESSIONS = 10_000;
const STREAMS = 1_000;
const TURNS = 10;
const AT_ONCE = 50;

function residentMegabytes(pid: number): number {
  return (Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) * 1024) / 1e6;
}

const benchmark: Benchmark = () =>
  withServer({ args: ["--rate-limit", "0"] }, async ({ url, pid }) => {
    const idle = residentMegabytes(pid);
    const streams: { turn: number; state: string; close(): void }[] = [];

    function follow(game: SeatKey): void {
      const seat = createClient(url).seat(game);
      const stream = {
        turn: -1,
        state: "",
        close: seat.subscribe(({ turn }) => Object.assign(stream, { turn })),
      };
      seat.onStatus(({ state }) => Object.assign(stream, { state }));
      streams.push(stream);
    }

    let peak = 0;
    try {
      for (let played = 0; played < SESSIONS; played += AT_ONCE) {
        const games = await newGames(url, AT_ONCE);
        if (played < STREAMS) games.forEach(follow);
        await playRounds(url, games, { amount: AT_ONCE * TURNS });
        peak = Math.max(peak, residentMegabytes(pid));
      }

      const live = streams.filter(({ turn, state }) => turn === TURNS && state === "connected");
      if (live.length !== STREAMS) throw new Error(`Only ${live.length} streams were open and up to date.`);
    } finally {
      for (const stream of streams) stream.close();
    }

    const detail = `${Math.round(idle)} MB at the start`;
    return [{ what: "1,000 streams and 10,000 sessions", value: peak, unit: " MB", atMost: 300, detail }];
  });

export default benchmark;
