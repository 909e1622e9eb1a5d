import type { ConnectionStatus } from "@parlor/client";
import type { VNode } from "preact";
import { Page } from "../../shell/page.tsx";
import { Notice } from "../../ui/notice.tsx";

/** Stands in for a screen until the server has sent what goes on it. */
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
    <Notice tone="warning">
      <strong>Reconnecting…</strong> The server cannot be reached. This page will catch up by itself.
    </Notice>
  );
}
