import { spawn } from "node:child_process";
import { once } from "node:events";
import { type Figure, interleave } from "./measure.ts";

/** Milliseconds from starting Node until it has printed `awaited`, or else until it exits. */
async function timeNode(args: string[], awaited?: string): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });

  let output = "";
  let seenAt: number | undefined;
  child.stdout.on("data", (chunk) => {
    output += chunk;
    if (awaited === undefined || seenAt !== undefined || !output.includes(awaited)) return;
    seenAt = performance.now();
    child.kill();
  });

  const [code] = await once(child, "close");
  if (awaited === undefined ? code !== 0 : seenAt === undefined)
    throw new Error(`${args.join(" ")}: ${output}`);
  return (seenAt ?? performance.now()) - start;
}

/** A command's wall time over that of `node -e 0`. */
export async function overBareNode(
  what: string,
  { args, awaited, rounds, atMost }: { args: string[]; awaited?: string; rounds: number; atMost: number },
): Promise<Figure> {
  const { ratio, ours, peer } = await interleave(
    rounds,
    () => timeNode(args, awaited),
    () => timeNode(["-e", "0"]),
  );
  const detail = `${ours.toFixed(0)} ms against ${peer.toFixed(0)} ms`;
  return { what: `${what}, time over that of node -e 0`, value: ratio, unit: "×", atMost, detail };
}
