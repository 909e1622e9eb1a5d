// `parlor play quiz`, piped, from starting the process to its first prompt, where its input ends and it
// exits. CPU time is user and system on every thread. The median ratio of 41 pairs.
import { spawnSync } from "node:child_process";
import { PARLOR } from "@parlor/harness/commands";
import { type Figure, interleave } from "./measure.ts";

/** Bash's `time` counts in milliseconds, where GNU time's hundredths are too coarse for a start-up. */
function cpuMilliseconds(args: string[], awaited: string): number {
  const script = 'TIMEFORMAT="%3U %3S"; time "$@" 2>/dev/null';
  const { stdout, stderr } = spawnSync("bash", ["-c", script, "bash", process.execPath, ...args], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  if (!stdout.includes(awaited)) throw new Error(`${args.join(" ")}: ${stdout}`);

  const [user = 0, system = 0] = stderr.split(" ").map(Number);
  return 1000 * (user + system);
}

export default async function startup(): Promise<Figure[]> {
  const { ratio, ours, peer } = await interleave(
    41,
    () => cpuMilliseconds([PARLOR, "play", "quiz"], "What is your name?"),
    () => cpuMilliseconds(["-e", "0"], ""),
  );
  const what = "The quiz's first prompt, CPU time over that of node -e 0";
  const detail = `${ours.toFixed(0)} ms against ${peer.toFixed(0)} ms`;
  return [{ what, value: ratio, unit: "×", atMost: 2.3, detail }];
}
