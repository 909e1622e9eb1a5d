import "../write/write.css";
import type { Session } from "@parlor/core/engine";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { address } from "../../../shell/addresses.ts";
import { Page } from "../../../shell/page.tsx";
import { DraftBar } from "../write/draft-bar.tsx";
import { DraftEditor } from "../write/draft-editor.ts";
import { EditorPanel } from "../write/editor-panel.tsx";
import { Playtest } from "../write/playtest.tsx";

const TITLE = "Write a castle";
const PATH = "castle/write";

/** The query holds this tab's `draft`, and `playing` during a playtest, so that Back ends the playtest. */
export function ProgramPage({ query }: { query: Record<string, string> }): VNode | null {
  const { route } = useLocation();
  const draftEditor = useMemo(() => new DraftEditor(), []);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [playtest, setPlaytest] = useState<Session>();
  const { openCount, id, problem } = draftEditor.state;
  const playing = query.playing ? playtest : undefined;
  const place: Record<string, string> = id === undefined ? {} : { draft: id };

  useEffect(() => {
    draftEditor.onChange = redraw;
    void draftEditor.openDraft(query.draft);
  }, []);

  useLayoutEffect(() => {
    if (openCount > 0 && !playing) route(address(PATH, place), true);
  }, [openCount, id, playing]);

  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (problem === "unsaved") addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [problem]);

  function play(session: Session): void {
    setPlaytest(session);
    route(address(PATH, { ...place, playing: 1 }), Boolean(query.playing));
  }

  if (openCount === 0) return null;
  return (
    <>
      {/* The editor stays mounted during a playtest, to keep its cursor and undo history. */}
      <div class="writing" hidden={playing !== undefined}>
        <Page title={TITLE}>
          <DraftBar draftEditor={draftEditor} />
          <EditorPanel
            key={openCount}
            draftEditor={draftEditor}
            isPlaying={playing !== undefined}
            onPlay={play}
          />
        </Page>
      </div>
      {playing && <Playtest key={playing.seed} title={TITLE} first={playing} onBack={() => history.back()} />}
    </>
  );
}
