import { worldLink } from "@parlor/core/programs/castle/link";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { address } from "../../../shell/addresses.ts";
import { usePublicLink } from "../../../shell/server-programs.ts";
import { CopyLink } from "../../../ui/copy-button.tsx";
import { LocalLinkNote } from "../../../ui/local-link-note.tsx";

/** The link to the text as it stands. */
export function Share({ text, isPlayable }: { text: string; isPlayable: boolean }): VNode {
  const site = usePublicLink(address(""));
  const made = useMemo(() => isPlayable && worldLink(text, site), [text, isPlayable, site]);
  if (!made) return <p class="hint">A link to send appears here once the castle can be played.</p>;

  return (
    <div class="stack tight">
      <CopyLink url={made.link} label="Link to this castle" />
      <p class="hint">{made.note ?? "The link holds the whole castle. After an edit, send a new one."}</p>
      <LocalLinkNote url={site} />
    </div>
  );
}
