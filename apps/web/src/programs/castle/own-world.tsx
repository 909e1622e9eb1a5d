import { startSession } from "@parlor/core/engine";
import { castle } from "@parlor/core/programs/castle";
import { STARTER_WORLD } from "@parlor/core/programs/castle/authoring";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { addGame } from "../../seats/local/games.ts";
import { usePrograms } from "../../shell/programs.ts";
import { download } from "../../ui/download.ts";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { OpenFile } from "../../ui/open-file.tsx";
import { type CheckedWorld, checkFile } from "./check-file.ts";
import { WorldReport } from "./world-report.tsx";

interface Opened {
  name: string;
  checked?: CheckedWorld;
  trouble?: string;
}

/** Opens a world file, shows what the checker makes of it, and plays it. */
export function OwnWorld(): VNode {
  const programs = usePrograms();
  const { route } = useLocation();
  const [opened, setOpened] = useState<Opened>();
  const latest = useRef<File | undefined>(undefined);

  async function open(file: File): Promise<void> {
    latest.current = file;
    setOpened({ name: file.name });

    const news = await checkFile(file).then(
      (checked) => ({ checked }),
      () => ({ trouble: "It could not be read and checked. Check your connection, and open it again." }),
    );
    if (latest.current === file) setOpened({ name: file.name, ...news });
  }

  async function play(name: string, world: string): Promise<void> {
    const started = startSession(castle, { options: { world } });
    if (started.ok) route(await addGame(programs, started.value));
    else setOpened({ name, trouble: started.error.message });
  }

  return (
    <details class="drawer">
      <summary>Play your own castle</summary>
      <div class="stack">
        <p class="hint">A castle is one text file. Edit the starter, or open one that a friend wrote.</p>
        <div class="row">
          <OpenFile label="Open a world file" onOpen={open} />
          <button type="button" class="button" onClick={() => download("castle.yaml", STARTER_WORLD)}>
            <Icon name="download" />
            Download the starter
          </button>
        </div>
        {opened && <Outcome {...opened} onPlay={(world) => play(opened.name, world)} />}
      </div>
    </details>
  );
}

function Outcome({ name, checked, trouble, onPlay }: Opened & { onPlay(world: string): void }): VNode {
  if (checked) return <WorldReport name={name} checked={checked} onPlay={() => onPlay(checked.text)} />;

  return trouble ? (
    <Notice tone="error">
      {name}: {trouble}
    </Notice>
  ) : (
    <Notice tone="info">Checking {name}…</Notice>
  );
}
