import type { ProgramListing } from "@parlor/core/protocol";
import { address } from "./addresses.ts";

const TIMEOUT_MILLISECONDS = 10_000;

/**
 * The programs of this page's server, or undefined if nothing answers. A Parlor server redirects this path to its
 * list. On a static host it is a file that lists none.
 */
export async function serverPrograms(): Promise<ProgramListing[] | undefined> {
  try {
    const reply = await fetch(address("programs.json"), {
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    });
    return ((await reply.json()) as { programs?: ProgramListing[] }).programs;
  } catch {
    return undefined;
  }
}
