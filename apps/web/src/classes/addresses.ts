import type { ClassKey } from "@parlor/client";
import { address } from "../shell/addresses.ts";

/** The screen for the projector. */
export function classAddress(code: string): string {
  return address(`classes/${encodeURIComponent(code)}`);
}

export function resultsAddress(code: string): string {
  return `${classAddress(code)}/results`;
}

/** Opens the results on another device. The token is in the fragment, which a browser never sends. */
export function privateLink({ code, token }: ClassKey, joinUrl: string): string {
  return new URL(`${resultsAddress(code)}#${new URLSearchParams({ token })}`, joinUrl).href;
}

export function tokenIn(fragment: string): string | null {
  return new URLSearchParams(fragment.slice(1)).get("token");
}
