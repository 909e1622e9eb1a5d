// `parlor play quiz`, piped, from starting the process to its first prompt. The median ratio of 41 pairs.
import { PARLOR } from "@parlor/harness/commands";
import type { Figure } from "./measure.ts";
import { overBareNode } from "./wall-time.ts";

export default async function startup(): Promise<Figure[]> {
  const run = { args: [PARLOR, "play", "quiz"], awaited: "What is your name?", rounds: 41, atMost: 2.5 };
  return [await overBareNode("The quiz's first prompt", run)];
}
