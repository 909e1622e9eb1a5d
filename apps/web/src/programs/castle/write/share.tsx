import { worldLink } from "@parlor/core/programs/castle/link";
import { fillPage } from "@parlor/core/publish";
import { fileStem } from "@parlor/core/text";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { address } from "../../../shell/addresses.ts";
import { usePublicLink } from "../../../shell/server-programs.ts";
import { Button } from "../../../ui/button.tsx";
import { CopyLink } from "../../../ui/copy-button.tsx";
import { download } from "../../../ui/download.ts";
import { LocalLinkNote } from "../../../ui/link-card.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { titleOf } from "./drafts.ts";

/** The link to the text as it stands, and its file. */
export function Share({ text, isPlayable }: { text: string; isPlayable: boolean }): VNode {
  const site = usePublicLink(address(""));
  const made = useMemo(() => isPlayable && worldLink(text, site), [text, isPlayable, site]);

  const [hasFailed, setFailed] = useState(false);
  const stem = (): string => fileStem(titleOf(text).toLowerCase(), "castle");

  async function downloadPage(): Promise<void> {
    const template = await (await fetch(address("publish/castle.html"))).text();
    download(`${stem()}.html`, fillPage(template, { title: titleOf(text), options: { world: text } }));
  }

  return (
    <div class="stack tight">
      {made ? (
        <>
          <CopyLink url={made.link} label="Link to this castle" />
          <p class="hint">The link holds the whole castle. After an edit, send a new one. {made.note}</p>
          <LocalLinkNote url={site} />
          <div class="field-row">
            <Button
              label="Save as a web page"
              onClick={() =>
                downloadPage().then(
                  () => setFailed(false),
                  () => setFailed(true),
                )
              }
            />
            <p class="hint">One file that plays anywhere, with no network.</p>
          </div>
          {hasFailed && <Notice tone="error">The page could not be made. Check your connection.</Notice>}
        </>
      ) : (
        <p class="hint">A link to send appears here once the castle can be played.</p>
      )}
      <div class="field-row">
        <Button icon="download" label="Download" onClick={() => download(`${stem()}.yaml`, text)} />
        <p class="hint">Drafts stay in this browser. The download is your own copy.</p>
      </div>
    </div>
  );
}
