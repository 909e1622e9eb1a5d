import { LIMITS } from "@parlor/core/engine";
import { EMPTY_WORLD } from "@parlor/core/programs/castle/editing";
import { worldInLink } from "@parlor/core/programs/castle/link";
import { uniqueNames } from "@parlor/core/text";
import { decodeText } from "@parlor/core/text/decode";
import type { VNode } from "preact";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { OpenFile } from "../../../ui/open-file.tsx";
import type { DraftEditor } from "./draft-editor.ts";
import { titleOf } from "./drafts.ts";

const PROBLEMS = {
  unsaved:
    "This draft is not being saved: the browser's storage is blocked or full. Download it before you leave.",
  forked:
    "Another tab has changed this draft, so your version is now a draft of its own. Both are in the list.",
  kept: "Another tab has changed this draft, so it was not deleted. Reload to see it.",
};

const EDITED = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Asks first if the draft could not be stored. */
export function mayLeave({ state }: DraftEditor): boolean {
  return state.problem !== "unsaved" || confirm("This draft is not saved. Leave it anyway?");
}

/** Chooses, opens, downloads and deletes drafts. */
export function DraftBar({ draftEditor }: { draftEditor: DraftEditor }): VNode {
  const { text, id, drafts, problem, refusal } = draftEditor.state;
  const title = titleOf(text);
  // Drafts with one title are numbered in the order of their ids, which editing does not change.
  const unique = uniqueNames();
  const titles = new Map(
    drafts
      .toSorted((a, b) => a.id.localeCompare(b.id))
      .map((draft) => [draft.id, unique(titleOf(draft.text))]),
  );

  function leave(next: () => Promise<void>): void {
    if (mayLeave(draftEditor)) void next();
  }

  async function open(file: File): Promise<void> {
    // Well past the largest world, so that one which is a little too large can be opened and shortened.
    if (file.size > LIMITS.requestBytes)
      return draftEditor.refuse(`${file.name} is far too large to be a world file.`);

    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return draftEditor.refuse(`${file.name} could not be read.`);

    const decoded = decodeText(new Uint8Array(bytes));
    if (decoded.text.includes("\0"))
      return draftEditor.refuse(`${file.name} is not text. Save it as plain text, and open that.`);
    leave(() => draftEditor.openFile(decoded.text, decoded.encoding));
  }

  function openLink(): void {
    const link = prompt("Paste a castle's link");
    if (link === null) return;
    if (worldInLink(link)) leave(() => draftEditor.openFile(link));
    else draftEditor.refuse("That is not a castle's link, which has #world= in it.");
  }

  return (
    <>
      <div class="draft-bar row">
        <select
          class="field"
          aria-label="Draft"
          value={id ?? ""}
          onFocus={() => draftEditor.refresh()}
          onChange={({ currentTarget: { value } }) => leave(() => draftEditor.openDraft(value))}
        >
          {id === undefined && <option value="">{title} (new)</option>}
          {drafts.map((draft) => (
            <option key={draft.id} value={draft.id}>
              {titles.get(draft.id)} · {EDITED.format(draft.editedAt)}
            </option>
          ))}
        </select>
        <Button label="New from the starter" onClick={() => leave(() => draftEditor.openNew())} />
        <Button label="New and empty" onClick={() => leave(() => draftEditor.openNew(EMPTY_WORLD))} />
        <OpenFile label="Open a file" onOpen={open} />
        <Button label="Open a link" onClick={openLink} />
        <Button
          label="Delete"
          disabled={id === undefined}
          onClick={() => confirm(`Delete the draft “${title}” for good?`) && draftEditor.remove()}
        />
      </div>
      {refusal && <Notice tone="error">{refusal}</Notice>}
      <div class="pinned">{problem && <Notice tone="warning">{PROBLEMS[problem]}</Notice>}</div>
    </>
  );
}
