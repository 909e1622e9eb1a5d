import { type Client, createClient } from "@parlor/client";
import type { Failure } from "@parlor/core/engine";
import { address } from "../../shell/addresses.ts";

/** The server that this page came from. On a static host there is none. */
export const server: Client = createClient(location.origin + address(""));

/** A failure in words for someone who never chose a server, and may not know that there is one. */
export function explain({ code, message }: Failure): string {
  return code === "unreachable"
    ? "This needs a Parlor server, and none answers. Check your connection. Games on one device play without it."
    : message;
}
