import { worldLink } from "@parlor/core/programs/castle/link";
import { fileStem } from "@parlor/core/text";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { address } from "../../../shell/addresses.ts";
import { usePublicLink } from "../../../shell/server-programs.ts";
import { CopyLink } from "../../../ui/copy-button.tsx";
import { download } from "../../../ui/download.ts";
import { Icon } from "../../../ui/icon.tsx";
import { LocalLinkNote } from "../../../ui/link-card.tsx";
import { titleOf } from "./drafts.ts";

/** The link to the text as it stands, and its file. */
export function Share({ text, isPlayable }: { text: string; isPlayable: boolean }): VNode {
  const site = usePublicLink(address(""));
  const made = useMemo(() => isPlayable && worldLink(text, site), [text, isPlayable, site]);

  return (
    <div class="stack tight">
      {made ? (
        <>
          <CopyLink url={made.link} label="Link to this castle" />
          <p class="hint">The link holds the whole castle. After an edit, send a new one. {made.note}</p>
          <LocalLinkNote url={site} />
        </>
      ) : (
        <p class="hint">A link to send appears here once the castle can be played.</p>
      )}
      <div class="field-row">
        <button
          type="button"
          class="button"
          onClick={() => download(`${fileStem(titleOf(text).toLowerCase(), "castle")}.yaml`, text)}
        >
          <Icon name="download" />
          Download
        </button>
        <p class="hint">Drafts stay in this browser. The download is your own copy.</p>
      </div>
    </div>
  );
}
