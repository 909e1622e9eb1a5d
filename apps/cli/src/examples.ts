import type { Example, Suite } from "./suite.ts";

/** The examples that end a command's help, each a command line and what it does. */
export function examples(...rows: Example[]): string {
  const width = Math.max(...rows.map(([line]) => line.length));
  return ["", "Examples:", ...rows.map(([line, effect]) => `  ${line.padEnd(width)}  # ${effect}`)].join(
    "\n",
  );
}

/** The examples that the programs give for one of the shared commands. */
export function programExamples({ extensions }: Suite, command: "parlor" | "play"): Example[] {
  return [...extensions.values()].flatMap((extension) => extension.examples?.[command] ?? []);
}
