import type { VNode } from "preact";

/** Warns of a link that names this computer. */
export function LocalLinkNote({ url }: { url: string }): VNode | null {
  const { hostname } = new URL(url);
  if (!["localhost", "127.0.0.1", "[::1]"].includes(hostname)) return null;
  return <p class="hint">The link names {hostname}, so it opens only on this computer.</p>;
}
