import "./link-card.css";
import type { ComponentChildren, VNode } from "preact";
import { CopyLink } from "./copy-button.tsx";
import { QrCode } from "./qr-code.tsx";

/** Warns of a link that names this computer. */
export function LocalLinkNote({ url }: { url: string }): VNode | null {
  const { hostname } = new URL(url);
  if (!["localhost", "127.0.0.1", "[::1]"].includes(hostname)) return null;
  return <p class="hint">The link names {hostname}, so it opens only on this computer.</p>;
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
    <section class="link-card card" aria-label={title}>
      <div class="stack tight">
        <h2>{title}</h2>
        <CopyLink url={url} label={label} />
        {children}
      </div>
      {url.length <= MAX_QR_CHARACTERS && <QrCode url={url} />}
    </section>
  );
}
