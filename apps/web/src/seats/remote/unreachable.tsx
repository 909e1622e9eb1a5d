import type { VNode } from "preact";
import { Notice } from "../../ui/notice.tsx";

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
