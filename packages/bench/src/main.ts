// Runs every benchmark, or those named: `npm run bench -- startup engine`. Each `*.bench.ts` file here
// exports a default `Benchmark`.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import type { Benchmark } from "./measure.ts";

const SUFFIX = ".bench.ts";

const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const wanted = process.argv.slice(2);

const stranger = wanted.find((name) => !known.includes(name));
if (stranger !== undefined) {
  console.error(`There is no benchmark "${stranger}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

// Loading extra certificates would add the same 70 ms to both sides of every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);

for (const name of wanted.length > 0 ? wanted : known) {
  const benchmark: Benchmark = (await import(`./${name}${SUFFIX}`)).default;
  console.log(name);

  for (const { what, value, unit, atMost, atLeast, detail } of await benchmark()) {
    const isMiss = value > (atMost ?? value) || value < (atLeast ?? value);
    const target =
      atMost !== undefined
        ? `at most ${atMost}${unit}`
        : atLeast !== undefined
          ? `at least ${atLeast}${unit}`
          : "";
    const verdict = target && ` [${isMiss ? "MISSED" : "met"}: ${target}]`;

    console.log(`  ${what}: ${Number(value.toPrecision(3))}${unit}${verdict}${detail ? ` (${detail})` : ""}`);
    if (isMiss) process.exitCode = 1;
  }
}
