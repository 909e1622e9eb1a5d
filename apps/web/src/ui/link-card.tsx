import "./link-card.css";
import type { ComponentChildren, VNode } from "preact";
import { CopyLink } from "./copy-button.tsx";
import { Notice } from "./notice.tsx";
import { QrCode } from "./qr-code.tsx";

/** The private ranges of IPv4, and names that only a local network knows. */
const ON_LOCAL_NETWORK =
  /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+)+$|^[^.:]+$|\.(local|lan|internal)$/;

/** Warns of a link that names this computer or its network. */
export function LocalLinkNote({ url }: { url: string }): VNode | null {
  const { hostname } = new URL(url);
  const isOwn = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  if (!isOwn && !ON_LOCAL_NETWORK.test(hostname)) return null;
  return (
    <Notice tone="info">
      The link names {hostname}, so it opens only on this {isOwn ? "computer" : "network"}, and will not open
      from home.
    </Notice>
  );
}

/** A phone's camera cannot be relied on to read a longer link from a screen. */
const MAX_QR_CHARACTERS = 1200;

interface LinkCardProps {
  title: string;
  url: string;
  /** The link field's accessible name. */
  label: string;
  children: ComponentChildren;
}

/** A link to pass on, with Copy and its QR code. */
export function LinkCard({ title, url, label, children }: LinkCardProps): VNode {
  return (
    <section class="link-card card row" aria-label={title}>
      <div class="stack tight">
        <h2>{title}</h2>
        <CopyLink url={url} label={label} />
        {children}
      </div>
      {url.length <= MAX_QR_CHARACTERS && <QrCode url={url} />}
    </section>
  );
}
