import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { address } from "../shell/addresses.ts";
import { CopyLink } from "../ui/copy-button.tsx";
import { Drawer } from "../ui/drawer.tsx";
import { Notice } from "../ui/notice.tsx";
import { privateLink } from "./addresses.ts";
import { RequestButton } from "./request-button.tsx";
import { removeClass } from "./saved-classes.ts";
import type { LiveClass } from "./use-class.ts";
import { useRequest } from "./use-request.ts";

/** The rarely used settings, collapsed to prevent accidents. */
export function ClassSettings({ live: { key, classroom, link, results } }: { live: LiveClass }): VNode {
  const { route } = useLocation();
  const { run, isBusy, problem } = useRequest();

  function deleteClass(): void {
    if (!confirm("Delete this class, with every name and answer in it? That cannot be undone.")) return;

    void run(classroom.delete, async () => {
      await removeClass(key.code);
      route(address("classes"), true);
    });
  }

  return (
    <div class="stack tight">
      {results.keptUntil && (
        <p class="hint">
          This server deletes idle classes. This one is kept until {results.keptUntil}, and longer if you open
          it again.
        </p>
      )}
      <Drawer summary="Open on another device">
        <p class="hint">Keep this link private: whoever has it can see the results and delete the class.</p>
        <CopyLink url={privateLink(key, link)} label="Private link" />
      </Drawer>
      <Drawer summary="Delete the class">
        <p class="hint">Every name and answer is erased from the server. Download the CSV files first.</p>
        <div class="row">
          <RequestButton
            label="Delete everything"
            busy={isBusy && "Deleting…"}
            variant="danger"
            onClick={deleteClass}
          />
        </div>
        {problem && <Notice tone="error">{problem}</Notice>}
      </Drawer>
    </div>
  );
}
