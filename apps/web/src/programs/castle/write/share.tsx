import { worldLink } from "@parlor/core/programs/castle/link";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { address } from "../../../shell/addresses.ts";
import { usePublicLink } from "../../../shell/server-programs.ts";
import { CopyLink } from "../../../ui/copy-button.tsx";

/** The link to the text as it stands. */
export function Share({ text, isPlayable }: { text: string; isPlayable: boolean }): VNode {
  const site = usePublicLink(address(""));
  const made = useMemo(() => isPlayable && worldLink(text, site), [text, isPlayable, site]);
  if (!made) return <p class="hint">A link to send appears here once the castle can be played.</p>;

  const { hostname } = new URL(site);
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  return (
    <div class="stack tight">
      <CopyLink url={made.link} label="Link to this castle" />
      <p class="hint">
        {made.note ?? "The link holds the whole castle. After an edit, send a new one."}
        {isLocal && ` It names ${hostname}, so it opens only on this computer.`}
      </p>
    </div>
  );
}
