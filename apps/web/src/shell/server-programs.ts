import type { ProgramListing } from "@parlor/core/protocol";
import { address } from "./addresses.ts";
import { useLoaded } from "./use-loaded.ts";

const TIMEOUT_MILLISECONDS = 10_000;

interface ServerListing {
  programs?: ProgramListing[];
  publicUrl?: string;
}

/** A Parlor server redirects this path to its list. On a static host it is a file that lists no programs. */
async function fetchListing(): Promise<ServerListing> {
  try {
    const reply = await fetch(address("programs.json"), {
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    });
    return await reply.json();
  } catch {
    return {};
  }
}

/** The programs of this page's server, or undefined if nothing answers. */
export async function serverPrograms(): Promise<ProgramListing[] | undefined> {
  return (await fetchListing()).programs;
}

/** One of the app's addresses as a link for other people: on the server's public URL if it has one. */
export function usePublicLink(path: string): string {
  const publicUrl = useLoaded(fetchListing)?.publicUrl;
  return publicUrl ? `${publicUrl}/${path.slice(address("").length)}` : location.origin + path;
}
