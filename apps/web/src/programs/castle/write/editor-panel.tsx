import { type Session, startSession } from "@parlor/core/engine";
import { castle } from "@parlor/core/programs/castle";
import type { SurveyedRoom } from "@parlor/core/programs/castle/authoring";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Notice } from "../../../ui/notice.tsx";
import type { Desk } from "./draft-editor.ts";
import { createEditor, type Editor } from "./editor.ts";
import { Problems, Routes } from "./findings.tsx";
import { Share } from "./share.tsx";
import { useSurvey } from "./use-analysis.ts";
import { WholeMap } from "./whole-map.tsx";

interface WorkbenchProps {
  desk: Desk;
  isPlaying: boolean;
  onPlay(session: Session): void;
}

/** One text in the editor, beside all that the checker makes of it. */
export function Workbench({ desk, isPlaying, onPlay }: WorkbenchProps): VNode {
  const { text, encoding } = desk.state;
  const { checked, map, hasFailed } = useSurvey({ text, encoding });
  const survey = checked?.survey;

  const [chosen, setChosen] = useState<string>();
  const [refusal, setRefusal] = useState<{ text: string; message: string }>();
  const starts = (survey?.rooms ?? map?.rooms ?? []).filter(({ route, ending }) => route?.length && !ending);
  const start = starts.find(({ id }) => id === chosen);

  function play(): void {
    const started = startSession(castle, { options: { world: desk.state.text, route: start?.route } });
    if (started.ok) onPlay(started.value);
    else setRefusal({ text, message: started.error.message });
  }

  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  const latestPlay = useRef(play);
  latestPlay.current = play;

  useLayoutEffect(() => {
    const listeners = { onEdit: (edited: string) => desk.edit(edited), onPlay: () => latestPlay.current() };
    editor.current = createEditor(host.current as HTMLElement, text, listeners);
    return editor.current.destroy;
  }, []);

  // Marks made for an earlier text follow the edits by themselves.
  useEffect(() => {
    if (checked?.text === text) editor.current?.mark(checked.survey.problems);
  }, [checked]);

  useEffect(() => (isPlaying ? () => editor.current?.focus() : undefined), [isPlaying]);

  function choose({ id, line }: SurveyedRoom): void {
    setChosen(id);
    editor.current?.goTo(line);
  }

  return (
    <div class="workbench">
      <div class="stack tight">
        <div ref={host} class="world-editor" />
        <p class="hint editor-keys">
          Ctrl+] and Ctrl+[ change the indent. F8 goes to the next problem, and Ctrl+Enter plays. On a Mac,
          use ⌘.
        </p>
      </div>
      <div class="stack">
        {hasFailed && (
          <Notice tone="error">The checker could not run. Check your connection, and type on.</Notice>
        )}
        <Problems survey={survey} onGoTo={(line) => editor.current?.goTo(line)} />
        <div class="field-row">
          <button type="button" class="button primary" disabled={!survey?.isPlayable} onClick={play}>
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
        <Share text={text} isPlayable={survey?.isPlayable === true} />
        {map && <WholeMap map={map} isStale={!survey?.rooms} chosen={chosen} onChoose={choose} />}
        {survey && <Routes survey={survey} />}
      </div>
    </div>
  );
}
