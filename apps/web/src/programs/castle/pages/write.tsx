import "../write/write.css";
import type { Session } from "@parlor/core/engine";
import { worldInLink } from "@parlor/core/programs/castle/link";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { address } from "../../../shell/addresses.ts";
import { Page } from "../../../shell/page.tsx";
import { DraftBar, mayLeave } from "../write/draft-bar.tsx";
import { DraftEditor } from "../write/draft-editor.ts";
import { EditorPanel } from "../write/editor-panel.tsx";
import { Playtest } from "../write/playtest.tsx";

const TITLE = "Write a castle";
const PATH = "castle/write";

/** This outlives the page, so that an unsaved draft is still here after Back and Forward. */
const draftEditor = new DraftEditor();
addEventListener(
  "beforeunload",
  (event) => draftEditor.state.problem === "unsaved" && event.preventDefault(),
);

/** The query holds this tab's `draft`, and `playing` during a playtest, so that Back ends the playtest. */
export function ProgramPage({ query }: { query: Record<string, string> }): VNode | null {
  const { route } = useLocation();

  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [playtest, setPlaytest] = useState<Session>();
  const [isOpen, setOpen] = useState(draftEditor.state.problem === "unsaved");
  const { openCount, id } = draftEditor.state;
  const playing = query.playing ? playtest : undefined;
  const place: Record<string, string> = id === undefined ? {} : { draft: id };

  useEffect(() => {
    draftEditor.onChange = redraw;
    async function open(): Promise<void> {
      const { hash } = location;
      if (!isOpen) await draftEditor.openDraft(query.draft);
      if (worldInLink(hash) && mayLeave(draftEditor)) await draftEditor.openFile(hash);
      setOpen(true);
    }
    void open();

    function askFirst(click: Event): void {
      if (!(click.target as Element).closest("a[href]") || draftEditor.state.problem !== "unsaved") return;
      // Once the author has agreed to lose the draft, nothing more is asked.
      if (mayLeave(draftEditor)) return void draftEditor.openNew();
      click.preventDefault();
      click.stopPropagation();
    }
    addEventListener("click", askFirst, true);
    return () => removeEventListener("click", askFirst, true);
  }, []);

  useLayoutEffect(() => {
    if (isOpen && !playing) route(address(PATH, place), true);
  }, [isOpen, id, playing]);

  function play(session: Session): void {
    setPlaytest(session);
    route(address(PATH, { ...place, playing: 1 }), Boolean(query.playing));
  }

  if (!isOpen) return null;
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
