import type { AddressInfo } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import type { ClassKey, Invite } from "@parlor/core/protocol";

type Bound = Pick<AddressInfo, "address" | "port">;
type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** These interfaces belong to containers, virtual machines and tunnels, which other devices cannot reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|virtualbox|vmware|utun|tun|tap|wg|tailscale|zt)/i;

/** The server's URL on its own machine. */
export function localUrl({ address, port }: Bound): string {
  if (isWildcard(address)) return `http://127.0.0.1:${port}`;
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

/**
 * The addresses to give to others, one for each network, the likeliest first. They are looked up each time,
 * because a laptop changes networks.
 */
export function sharedUrls(
  bound: Bound,
  interfaces: () => Interfaces = networkInterfaces,
): [string, ...string[]] {
  const [first = localUrl(bound), ...others] = Object.entries(isWildcard(bound.address) ? interfaces() : {})
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => localUrl({ ...bound, address }));
  return [first, ...others];
}

/** Whether another machine could use this URL. */
export function isReachable(url: string): boolean {
  return !/^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);
}

export function invite(base: string, code: string): Invite {
  return { code, url: `${base}/join/${code}`, reachable: isReachable(base) };
}

/** Opens a class's results in the web app. The token is in the fragment, which a browser never sends. */
export function privateLink(base: string, { code, token }: ClassKey): string {
  return `${base}/classes/${code}/results#${new URLSearchParams({ token })}`;
}

function isWildcard(address: string): boolean {
  return address === "0.0.0.0" || address === "::";
}
