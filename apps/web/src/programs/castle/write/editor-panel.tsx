import { type Session, startSession } from "@parlor/core/engine";
import { castle } from "@parlor/core/programs/castle";
import type { AnalysedRoom } from "@parlor/core/programs/castle/authoring";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Notice } from "../../../ui/notice.tsx";
import type { DraftEditor } from "./draft-editor.ts";
import { createEditor, type Editor } from "./editor.ts";
import { Problems, Routes } from "./findings.tsx";
import { Share } from "./share.tsx";
import { useAnalysis } from "./use-analysis.ts";
import { WholeMap } from "./whole-map.tsx";

interface EditorPanelProps {
  draftEditor: DraftEditor;
  isPlaying: boolean;
  onPlay(session: Session): void;
}

/** The editor, beside the checker's results. */
export function EditorPanel({ draftEditor, isPlaying, onPlay }: EditorPanelProps): VNode {
  const { text, encoding } = draftEditor.state;
  const { checked, map, hasFailed } = useAnalysis({ text, encoding });
  const analysis = checked?.analysis;

  const [chosen, setChosen] = useState<string>();
  const [refusal, setRefusal] = useState<{ text: string; message: string }>();
  const starts = (analysis?.rooms ?? map?.rooms ?? []).filter(
    ({ route, ending }) => route?.length && !ending,
  );
  const start = starts.find(({ id }) => id === chosen);

  function play(): void {
    const started = startSession(castle, { options: { world: draftEditor.state.text, route: start?.route } });
    if (started.ok) onPlay(started.value);
    else setRefusal({ text, message: started.error.message });
  }

  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  const latestPlay = useRef(play);
  latestPlay.current = play;

  useLayoutEffect(() => {
    const listeners = {
      onEdit: (edited: string) => draftEditor.edit(edited),
      onPlay: () => latestPlay.current(),
    };
    editor.current = createEditor(host.current as HTMLElement, text, listeners);
    return editor.current.destroy;
  }, []);

  // CodeMirror moves existing marks along with edits.
  useEffect(() => {
    if (checked?.text === text) editor.current?.mark(checked.analysis.problems);
  }, [checked]);

  useEffect(() => (isPlaying ? () => editor.current?.focus() : undefined), [isPlaying]);

  function choose({ id, line }: AnalysedRoom): void {
    setChosen(id);
    editor.current?.goTo(line);
  }

  return (
    <div class="editor-panel">
      <div class="stack tight">
        <div ref={host} class="world-editor" translate={false} />
        <p class="hint editor-keys">
          Ctrl+] and Ctrl+[ change the indent. F8 goes to the next problem, and Ctrl+Enter plays. On a Mac,
          use ⌘.
        </p>
      </div>
      <div class="stack">
        {hasFailed && (
          <Notice tone="error">The checker could not run. Check your connection, and type on.</Notice>
        )}
        <Problems analysis={analysis} onGoTo={(line) => editor.current?.goTo(line)} />
        <div class="field-row">
          <button type="button" class="button primary" disabled={!analysis?.isPlayable} onClick={play}>
            Play
          </button>
          <select
            class="field"
            aria-label="Where to start"
            value={start?.id ?? ""}
            onChange={({ currentTarget }) => setChosen(currentTarget.value)}
          >
            <option value="">from the start</option>
            {starts.map(({ id, name }) => (
              <option key={id} value={id}>
                from {name}
              </option>
            ))}
          </select>
        </div>
        {refusal?.text === text && <Notice tone="error">{refusal.message}</Notice>}
        <Share text={text} isPlayable={analysis?.isPlayable === true} />
        {map && <WholeMap map={map} isStale={!analysis?.rooms} chosen={chosen} onChoose={choose} />}
        {analysis && <Routes analysis={analysis} />}
      </div>
    </div>
  );
}
