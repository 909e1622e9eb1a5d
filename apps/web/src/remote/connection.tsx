import type { ConnectionStatus } from "@parlor/client";
import type { VNode } from "preact";
import { Notice } from "../design/notice.tsx";
import { Page } from "../shell/page.tsx";

/** Stands in for a screen until the server has sent what goes on it. */
export function ConnectingPage({ status }: { status?: ConnectionStatus }): VNode {
  return (
    <Page title="Connecting…" narrow>
      {status && <Reconnecting status={status} />}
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
