import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { download } from "../ui/download.ts";
import { Icon } from "../ui/icon.tsx";
import { Notice } from "../ui/notice.tsx";
import type { LiveClass } from "./use-class.ts";
import { useRequest } from "./use-request.ts";

/** Whether the class is open, and what a teacher does at the end of a lesson. */
export function Controls({ live: { classroom, results, show } }: { live: LiveClass }): VNode {
  const { run, trouble } = useRequest();
  const { code, open, length } = results;

  function toggle({ detail: clicks }: MouseEvent): void {
    // The second half of a double click would undo the first.
    if (clicks !== 2) void run(() => classroom.setOpen(!open), show);
  }

  return (
    <div class="stack tight">
      <div class="row spread">
        <p role="status">
          <strong>{open ? "Open." : "Closed."}</strong>{" "}
          {open ? `Code ${code}, strands of ${counted(length, "base")}.` : "Nobody can join or answer."}
        </p>
        <div class="row">
          <button type="button" class="button" onClick={toggle}>
            {open ? "Close the class" : "Reopen the class"}
          </button>
          <button
            type="button"
            class="button"
            onClick={() => run(classroom.csv, (csv) => download(`parlor-class-${code}.csv`, csv))}
          >
            <Icon name="download" />
            Download CSV
          </button>
        </div>
      </div>
      {trouble && <Notice tone="error">{trouble}</Notice>}
    </div>
  );
}
