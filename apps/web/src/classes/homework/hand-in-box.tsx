import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { OpenFile } from "../../ui/open-file.tsx";
import type { MarkingReport } from "./marking.ts";

const MAX_PROBLEMS = 50;

interface HandInBoxProps {
  text: string;
  onText(text: string): void;
  onFiles(files: File[]): void;
}

/** Takes hand-ins as pasted text, as chosen files, or as files and folders dropped anywhere on the page. */
export function HandInBox({ text, onText, onFiles }: HandInBoxProps): VNode {
  useEffect(() => {
    const listening = new AbortController();
    async function drop(event: DragEvent): Promise<void> {
      if (!event.dataTransfer) return;
      event.preventDefault();
      const { items, files } = event.dataTransfer;
      const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
      if (entries.some(({ isDirectory }) => isDirectory)) onFiles(await filesIn(entries));
      else
        onFiles(
          files.length > 0 ? [...files] : [new File([event.dataTransfer.getData("text")], "Dropped text")],
        );
    }
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    addEventListener("drop", drop, listening);
    return () => listening.abort();
  }, [onFiles]);

  function submit(event: Event): void {
    event.preventDefault();
    onFiles([new File([text], "Pasted text")]);
    onText("");
  }

  return (
    <form class="card stack tight" onSubmit={submit}>
      <h2>Mark hand-ins</h2>
      <label class="hint" for="hand-ins">
        Paste or drop anything that holds them: a form's export, a chat log, a zip, or a folder of downloads.
        Nothing leaves this browser.
      </label>
      <textarea
        id="hand-ins"
        class="field"
        rows={3}
        required
        spellcheck={false}
        translate={false}
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
      />
      <div class="row">
        <Button type="submit" variant="primary" label="Mark" />
        <OpenFile label="Open files" multiple onOpen={(...files) => onFiles(files)} />
      </div>
    </form>
  );
}

async function filesIn(entries: FileSystemEntry[]): Promise<File[]> {
  const files: File[] = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
    if (entry.isFile) {
      files.push(
        await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      );
      continue;
    }
    // A folder's entries come in batches, and an empty one is the last.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await next(); batch.length > 0; batch = await next())
      files.push(...(await filesIn(batch)));
  }
  return files;
}

export function Report({
  report: { added, repeated, removed, problems, homework },
}: {
  report: MarkingReport;
}): VNode {
  return (
    <>
      {added + repeated + removed > 0 && (
        <Notice tone="good">
          Marked {counted(added, "new hand-in")}.{repeated > 0 && ` Left out ${counted(repeated, "repeat")}.`}
          {removed > 0 && ` Left out ${removed} that you had removed.`}
          {!homework && " They are for more than one homework: choose one from the list."}
        </Notice>
      )}
      {problems.length > 0 && (
        <Notice tone="error">
          {problems.slice(0, MAX_PROBLEMS).join("\n")}
          {problems.length > MAX_PROBLEMS && `\nAnd ${problems.length - MAX_PROBLEMS} more.`}
        </Notice>
      )}
    </>
  );
}
