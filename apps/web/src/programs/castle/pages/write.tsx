import "../write/write.css";
import type { Session } from "@parlor/core/engine";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { address } from "../../../shell/addresses.ts";
import { Page } from "../../../shell/page.tsx";
import { DraftBar } from "../write/draft-bar.tsx";
import { Desk } from "../write/draft-editor.ts";
import { Workbench } from "../write/editor-panel.tsx";
import { Playtest } from "../write/playtest.tsx";

const TITLE = "Write a castle";
const PATH = "castle/write";

/** The query names this tab's `draft`. It has `playing` during a trial, so that Back ends the trial. */
export function ProgramPage({ query }: { query: Record<string, string> }): VNode | null {
  const { route } = useLocation();
  const desk = useMemo(() => new Desk(), []);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [trial, setTrial] = useState<Session>();
  const { opening, id, trouble } = desk.state;
  const playing = query.playing ? trial : undefined;
  const place: Record<string, string> = id === undefined ? {} : { draft: id };

  useEffect(() => {
    desk.onChange = redraw;
    void desk.openDraft(query.draft);
  }, []);

  useLayoutEffect(() => {
    if (opening > 0 && !playing) route(address(PATH, place), true);
  }, [opening, id, playing]);

  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (trouble === "unsaved") addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [trouble]);

  function play(session: Session): void {
    setTrial(session);
    route(address(PATH, { ...place, playing: 1 }), Boolean(query.playing));
  }

  if (opening === 0) return null;
  return (
    <>
      {/* It stays in the page during a trial, to keep the cursor and what can be undone. */}
      <div class="writing" hidden={playing !== undefined}>
        <Page title={TITLE}>
          <DraftBar desk={desk} />
          <Workbench key={opening} desk={desk} isPlaying={playing !== undefined} onPlay={play} />
        </Page>
      </div>
      {playing && <Playtest key={playing.seed} title={TITLE} first={playing} onBack={() => history.back()} />}
    </>
  );
}
