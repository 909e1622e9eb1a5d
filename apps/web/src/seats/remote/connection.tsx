import type { ConnectionStatus } from "@parlor/client";
import type { VNode } from "preact";
import { Page } from "../../shell/page.tsx";
import { Notice } from "../../ui/notice.tsx";

/** Shown until the server's first reply. */
export function ConnectingPage({ status }: { status?: ConnectionStatus }): VNode {
  return (
    <Page title="Connecting…" narrow>
      {status?.state === "reconnecting" ? (
        <Reconnecting status={status} />
      ) : (
        <p class="card prose">Waiting for the server to answer.</p>
      )}
    </Page>
  );
}

export function Reconnecting({ status }: { status: ConnectionStatus }): VNode | null {
  if (status.state !== "reconnecting") return null;

  return (
    <div class="pinned">
      <Notice tone="warning">
        <strong>Reconnecting…</strong> The server cannot be reached. This page will catch up by itself.
      </Notice>
    </div>
  );
}

/** For a link that leads to a server listening only on loopback. */
export function Unreachable({
  command = "--host 0.0.0.0",
  afterwards,
}: {
  command?: string;
  afterwards: string;
}): VNode {
  return (
    <Notice tone="warning">
      <strong>Others cannot join yet.</strong> The server listens only on its own computer. Stop it, and start
      it again with <code>{command}</code> {afterwards}
    </Notice>
  );
}
