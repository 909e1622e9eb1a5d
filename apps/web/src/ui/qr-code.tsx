import type { VNode } from "preact";
import { encode } from "uqr";

/** Scanners need this many blank modules around the code. */
const QUIET_ZONE = 4;

/** Black on white in both themes, as some cameras cannot read it reversed. */
export function QrCode({ url }: { url: string }): VNode {
  const { data, size } = encode(url, { border: QUIET_ZONE, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));

  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <rect width={size} height={size} rx="1.5" fill="#fff" />
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
