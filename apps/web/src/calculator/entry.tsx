import type { Failure, OptionChoice } from "@parlor/core/result";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { OpenFile } from "../ui/open-file.tsx";
import type { EntryState } from "./use-entry.ts";

interface EntryProps {
  label: string;
  placeholder: string;
  entry: Pick<EntryState<unknown>, "text" | "setText" | "files" | "setFiles">;
  failure: Failure | undefined;
  /** Called with the options of the choice that answers a question. */
  onChoose: (options: OptionChoice["options"]) => void;
  progress: number | undefined;
  /** The settings for reading it. */
  children?: ComponentChildren;
}

const MAX_CHOICES = 20;

/** Where data comes in: typed, pasted, dropped or opened. */
export function Entry(props: EntryProps): VNode {
  const { label, failure, progress } = props;
  const { text, setText, files, setFiles } = props.entry;
  const field = useRef<HTMLTextAreaElement>(null);

  function drop(event: DragEvent): void {
    const dropped = [...(event.dataTransfer?.files ?? [])];
    if (dropped.length === 0) return;

    event.preventDefault();
    setFiles(dropped);
  }

  function close(): void {
    setFiles([]);
    requestAnimationFrame(() => field.current?.focus());
  }

  return (
    <fieldset class="stack tight" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <div class="row spread">
        <label class="prompt" for="entry">
          {label}
        </label>
        <OpenFile label="Open a file" multiple onOpen={(...opened) => setFiles(opened)} />
      </div>
      {files.length > 0 ? (
        <div class="open-file well row spread">
          <span>{files.map(({ name }) => name).join(", ")}</span>
          <Button
            variant="quiet"
            icon="cross"
            label={files.length > 1 ? "Close files" : "Close file"}
            onClick={close}
          />
        </div>
      ) : (
        <textarea
          translate={false}
          ref={field}
          id="entry"
          class="field entry"
          rows={3}
          value={text}
          placeholder={props.placeholder}
          autocomplete="off"
          autocapitalize="off"
          autoCorrect="off"
          spellcheck={false}
          aria-invalid={failure !== undefined}
          aria-describedby={failure && "entry-error"}
          data-next-focus
          onInput={(event) => setText(event.currentTarget.value)}
        />
      )}
      {props.children}
      {progress !== undefined && <progress aria-label="Reading" value={progress} />}
      {failure && (
        <Notice tone={failure.choices ? "warning" : "error"} id="entry-error">
          {failure.message}
        </Notice>
      )}
      {failure?.choices && (
        <fieldset class="row answers" aria-label="Choices">
          {failure.choices.slice(0, MAX_CHOICES).map(({ label, options }) => (
            <Button key={label} label={label} onClick={() => props.onChoose(options)} />
          ))}
        </fieldset>
      )}
    </fieldset>
  );
}
