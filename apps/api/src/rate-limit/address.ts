import type { Context } from "hono";
import ipaddr from "ipaddr.js";
import type { Env } from "../http/routes.ts";

/** One home or school is commonly given a /56, and its machines may use any address within it. */
const IPV6_PREFIX_BYTES = 7;

/** The key for a request's rate limits: its IPv4 address, or its IPv6 network. */
export function clientAddress(context: Context<Env>, proxies: number): string {
  // Each proxy appends the address that it saw. Anything further left is only what the client claims.
  const forwarded = context.req.header("x-forwarded-for")?.split(",") ?? [];
  const hops = [...forwarded, context.env.incoming.socket.remoteAddress ?? ""];
  const hop = hops[Math.max(0, hops.length - 1 - proxies)]?.trim() ?? "";

  // Some proxies add the port, which changes with every connection: 192.0.2.1:5000 or [2001:db8::1]:5000.
  const address = hop.replace(/^([\d.]+):\d+$|^\[(.*)\](?::\d+)?$/, "$1$2");
  if (!address.includes(":") || !ipaddr.isValid(address)) return address;
  // `process` makes ::ffff:192.0.2.1 into IPv4, whose four bytes all count.
  return ipaddr.process(address).toByteArray().slice(0, IPV6_PREFIX_BYTES).join(".");
}
