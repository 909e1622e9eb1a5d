import { worldLink } from "@parlor/core/programs/castle/link";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { address } from "../../../shell/addresses.ts";
import { CopyLink } from "../../../ui/copy-button.tsx";

/** The link to the text as it stands. */
export function Share({ text, isPlayable }: { text: string; isPlayable: boolean }): VNode {
  const made = useMemo(
    () => isPlayable && worldLink(text, location.origin + address("")),
    [text, isPlayable],
  );
  if (!made) return <p class="hint">A link to send appears here once the castle can be played.</p>;

  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return (
    <div class="stack tight">
      <CopyLink url={made.link} label="Link to this castle" />
      <p class="hint">
        {made.note ?? "The link holds the whole castle. After an edit, send a new one."}
        {isLocal && ` It names ${location.hostname}, so it opens only on this computer.`}
      </p>
    </div>
  );
}
