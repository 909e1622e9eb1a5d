import { type Session, startSession } from "@parlor/core/engine";
import { castle } from "@parlor/core/programs/castle";
import type { AnalysedRoom } from "@parlor/core/programs/castle/authoring";
import { formProblems, type Path, readDraft } from "@parlor/core/programs/castle/editing";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useStoredText } from "../../../storage/use-stored-text.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import type { DraftEditor } from "./draft-editor.ts";
import { Problems, Routes, WholeMap } from "./findings.tsx";
import { Forms } from "./forms/forms.tsx";
import { Share } from "./share.tsx";
import { TextView } from "./text-view.tsx";
import { useAnalysis } from "./use-analysis.ts";

const VIEWS = [
  { value: "forms", label: "Forms" },
  { value: "text", label: "Text" },
];

interface EditorPanelProps {
  draftEditor: DraftEditor;
  isPlaying: boolean;
  onPlay(session: Session): void;
}

/** The draft as forms or as text, beside its map and the checker's results. */
export function EditorPanel({ draftEditor, isPlaying, onPlay }: EditorPanelProps): VNode {
  const { text, encoding, canUndo, canRedo } = draftEditor.state;
  const { checked, map, hasFailed } = useAnalysis({ text, encoding });
  const analysis = checked?.analysis;
  const [view, setView] = useStoredText("castle:view", "forms");
  const [chosen, setChosen] = useState<string>();
  const [startId, setStartId] = useState<string>();
  const [target, setTarget] = useState<{ path?: Path; line: number }>();
  const [refusal, setRefusal] = useState<{ text: string; message: string }>();

  const results = useRef<HTMLDivElement>(null);

  const draft = useMemo(() => (view === "forms" ? readDraft(text) : undefined), [text, view]);
  const world = draft?.ok ? draft.value : undefined;
  const room =
    world &&
    (world.rooms.find(({ id }) => id === chosen) ?? world.rooms.find(({ id }) => id === world.start));
  const found = analysis?.problems ?? [];
  const problems = world ? formProblems(world, found) : found;

  // A field has its own Ctrl+Z.
  useEffect(() => {
    function undo({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): void {
      if (key.toLowerCase() !== "z" || !(ctrlKey || metaKey) || isPlaying) return;
      if (!(target as Element).matches("input:not([type=checkbox]), textarea, .world-editor"))
        draftEditor[shiftKey ? "redo" : "undo"]();
    }
    addEventListener("keydown", undo);
    return () => removeEventListener("keydown", undo);
  }, [isPlaying]);

  const starts = (analysis?.rooms ?? map?.rooms ?? []).filter(
    ({ route, ending }) => route?.length && !ending,
  );
  const start = starts.find(({ id }) => id === startId);

  function play(): void {
    const started = startSession(castle, { options: { world: draftEditor.state.text, route: start?.route } });
    if (started.ok) onPlay(started.value);
    else setRefusal({ text, message: started.error.message });
  }

  /** Goes to a part in the forms if it has a path and they are on show, and otherwise to its line in the text. */
  function goTo({ path, line = 1 }: { path?: Path | undefined; line?: number }): void {
    if (path?.[0] === "rooms") setChosen(path[1] as string);
    if (!(world && path)) setView("text");
    setTarget({ line, ...(path && { path: [...path] }) });
  }

  function choose({ id, line }: AnalysedRoom): void {
    // In the text, choosing a room is also the quick way to try it.
    if (!world) setStartId(id);
    goTo({ path: ["rooms", id], line });
  }

  return (
    <>
      <div class="row spread">
        <Segmented
          legend="View"
          options={VIEWS}
          value={view}
          onChange={(next) => {
            setTarget(undefined);
            setView(next);
          }}
        />
        <div class="row" data-repeatable>
          <Button label="Undo" aria-disabled={!canUndo} onClick={() => draftEditor.undo()} />
          <Button label="Redo" aria-disabled={!canRedo} onClick={() => draftEditor.redo()} />
        </div>
      </div>
      <div class="editor-panel stack panels">
        <div class="editor-map">
          {map && (
            <WholeMap map={map} isStale={!analysis?.rooms} chosen={room?.id ?? chosen} onChoose={choose} />
          )}
        </div>
        <div class="editor-main">
          {!draft && (
            <TextView
              draftEditor={draftEditor}
              checked={checked}
              target={target}
              isPlaying={isPlaying}
              onPlay={play}
            />
          )}
          {world && room && (
            <Forms
              {...{ draftEditor, world, problems, room }}
              target={target?.path}
              goTo={(path) => goTo({ path })}
              onChoose={setChosen}
            />
          )}
          {draft?.ok === false && (
            <div class="card stack">
              <Notice tone="error">
                The forms cannot show this draft, because its text has a mistake. {draft.error.message}
              </Notice>
              <div class="row">
                <Button variant="primary" onClick={() => goTo(draft.error)}>
                  Go to line {draft.error.line}
                </Button>
              </div>
            </div>
          )}
        </div>
        <div ref={results} class="editor-results stack">
          {hasFailed && (
            <Notice tone="error">The checker could not run. Check your connection, and type on.</Notice>
          )}
          <Problems problems={analysis && problems} world={world} onGoTo={goTo} />
          <Share text={text} isPlayable={analysis?.isPlayable === true} />
          {analysis && <Routes analysis={analysis} />}
        </div>
      </div>
      <div class="play-bar stack tight">
        <div class="field-row">
          <Button variant="primary" label="Play" disabled={!analysis?.isPlayable} onClick={play} />
          <select
            class="field"
            aria-label="Where to start"
            value={start?.id ?? ""}
            onChange={({ currentTarget }) => setStartId(currentTarget.value)}
          >
            <option value="">from the start</option>
            {starts.map(({ id, name }) => (
              <option key={id} value={id}>
                from {name}
              </option>
            ))}
          </select>
          {problems.length > 0 && (
            <Button
              class="button problem-count"
              label={counted(problems.length, "problem")}
              onClick={() => results.current?.scrollIntoView()}
            />
          )}
        </div>
        {refusal?.text === text && <Notice tone="error">{refusal.message}</Notice>}
      </div>
    </>
  );
}
