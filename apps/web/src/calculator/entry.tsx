import "./calculator.css";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../ui/icon.tsx";
import { Notice } from "../ui/notice.tsx";
import { OpenFile } from "../ui/open-file.tsx";

interface EntryProps {
  label: string;
  placeholder: string;
  text: string;
  onText: (text: string) => void;
  /** An open file stands in for the text, which is still there when the file is closed. */
  file: File | undefined;
  onFile: (file: File | undefined) => void;
  /** Takes the focus on arrival. */
  isFirst: boolean;
  error: string | undefined;
  progress: number | undefined;
  /** The settings for reading it. */
  children: ComponentChildren;
}

/** Where data comes in: typed, pasted, dropped or opened. */
export function Entry(props: EntryProps): VNode {
  const { label, text, file, onFile, error, progress } = props;
  const field = useRef<HTMLTextAreaElement>(null);

  function drop(event: DragEvent): void {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;

    event.preventDefault();
    onFile(dropped);
  }

  function close(): void {
    onFile(undefined);
    requestAnimationFrame(() => field.current?.focus());
  }

  return (
    <fieldset class="stack tight" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <div class="row spread">
        <label class="prompt" for="entry">
          {label}
        </label>
        <OpenFile label="Open a file" onOpen={onFile} />
      </div>
      {file ? (
        <div class="open-file well">
          <span>{file.name}</span>
          <button type="button" class="button quiet" onClick={close}>
            <Icon name="cross" />
            Close file
          </button>
        </div>
      ) : (
        <textarea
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
          aria-invalid={error !== undefined}
          aria-describedby={error && "entry-error"}
          data-next-focus={props.isFirst || undefined}
          onInput={(event) => props.onText(event.currentTarget.value)}
        />
      )}
      <div class="settings">{props.children}</div>
      {progress !== undefined && <progress aria-label="Reading" value={progress} />}
      {error && (
        <Notice tone="error" id="entry-error">
          {error}
        </Notice>
      )}
    </fieldset>
  );
}
