import { execFileSync } from "node:child_process";
import { type Figure, interleave } from "./measure.ts";

/** Milliseconds from starting Node until it exits. */
function timeNode(args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - start;
}

/** A command's wall time over that of `node -e 0`. */
export async function overBareNode(
  what: string,
  { args, rounds, atMost }: { args: string[]; rounds: number; atMost: number },
): Promise<Figure> {
  const { ratio, ours, peer } = await interleave(
    rounds,
    () => timeNode(args),
    () => timeNode(["-e", "0"]),
  );
  const detail = `${ours.toFixed(0)} ms against ${peer.toFixed(0)} ms`;
  return { what: `${what}, time over that of node -e 0`, value: ratio, unit: "×", atMost, detail };
}
