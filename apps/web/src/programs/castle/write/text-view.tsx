import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { DraftEditor } from "./draft-editor.ts";
import { createEditor, type Editor } from "./editor.ts";
import type { AnalysisState } from "./use-analysis.ts";

interface TextViewProps {
  draftEditor: DraftEditor;
  checked: AnalysisState["checked"];
  /** The line that was last asked for. A new object moves the cursor there. */
  target: { line: number } | undefined;
  isPlaying: boolean;
  onPlay(): void;
}

/** The draft as its file. */
export function TextView({ draftEditor, checked, target, isPlaying, onPlay }: TextViewProps): VNode {
  const { text } = draftEditor.state;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  const latestPlay = useRef(onPlay);
  latestPlay.current = onPlay;

  useLayoutEffect(() => {
    editor.current = createEditor(host.current as HTMLElement, text, {
      onEdit: (edited) => draftEditor.edit(edited, "text"),
      onPlay: () => latestPlay.current(),
    });
    return editor.current.destroy;
  }, []);

  useLayoutEffect(() => editor.current?.show(draftEditor.state.text), [text]);
  useLayoutEffect(() => target && editor.current?.goTo(target.line), [target]);
  // CodeMirror moves existing marks along with edits.
  useEffect(() => {
    if (checked?.text === text) editor.current?.mark(checked.analysis.problems);
  }, [checked]);
  useEffect(() => (isPlaying ? () => editor.current?.focus() : undefined), [isPlaying]);

  return (
    <div class="text-view stack tight">
      <div ref={host} class="world-editor" translate={false} />
      <p class="hint editor-keys">
        Tab indents, and Shift+Tab undoes that. To leave the text, press Escape and then Tab. F8 goes to the
        next problem, and Ctrl+Enter plays, or ⌘+Enter on a Mac.
      </p>
    </div>
  );
}
