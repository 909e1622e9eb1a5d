import { classFileName } from "@parlor/core/classroom";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { address } from "../shell/addresses.ts";
import { CopyLink } from "../ui/copy-button.tsx";
import { download } from "../ui/download.ts";
import { Drawer } from "../ui/drawer.tsx";
import { Icon } from "../ui/icon.tsx";
import { Notice } from "../ui/notice.tsx";
import { privateLink } from "./addresses.ts";
import { RequestButton, useRead, useRequest } from "./request.tsx";
import { removeClass } from "./saved-classes.ts";
import type { LiveClass } from "./use-class.ts";

/** The buttons that close or reopen the class, and download its results. */
export function Controls({ live: { classroom, results, show } }: { live: LiveClass }): VNode {
  const { code, open, length } = results;
  const change = useRequest({
    onceBack: `The class is still ${open ? "open" : "closed"}, because the server could not be reached. Try again.`,
  });
  const scores = useRead("scores");
  const answers = useRead("answers");
  const [wantsOpen, setWantsOpen] = useState(false);
  // The stream may show the change although the reply is late or lost.
  const isUnmet = wantsOpen !== open;
  const problems = new Set([isUnmet && change.problem, scores.problem, answers.problem]);

  function toggle(): void {
    setWantsOpen(!open);
    void change.run(() => classroom.setOpen(!open), show);
  }

  function saveScores(): void {
    void scores.run(classroom.csv, (text) => download(classFileName(results, "results"), text));
  }

  function saveAnswers(): void {
    void answers.run(classroom.answersCsv, (text) => download(classFileName(results, "answers"), text));
  }

  return (
    <div class="stack tight">
      <div class="row spread">
        <p role="status">
          <strong>{open ? "Open." : "Closed."}</strong>{" "}
          {open ? (
            <>
              Code <span translate={false}>{code}</span>, strands of {counted(length, "base")}.
            </>
          ) : (
            "Nobody can join or answer."
          )}
        </p>
        <div class="row">
          <RequestButton busy={change.isBusy && (wantsOpen ? "Reopening…" : "Closing…")} onClick={toggle}>
            {open ? "Close the class" : "Reopen the class"}
          </RequestButton>
          <RequestButton busy={scores.isBusy && "Downloading…"} onClick={saveScores}>
            <Icon name="download" />
            Scores as CSV
          </RequestButton>
          <RequestButton busy={answers.isBusy && "Downloading…"} onClick={saveAnswers}>
            <Icon name="download" />
            Answers as CSV
          </RequestButton>
        </div>
      </div>
      {Array.from(
        problems,
        (problem) =>
          problem && (
            <Notice key={problem} tone="error">
              {problem}
            </Notice>
          ),
      )}
    </div>
  );
}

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
          <RequestButton busy={isBusy && "Deleting…"} variant="danger" onClick={deleteClass}>
            Delete everything
          </RequestButton>
        </div>
        {problem && <Notice tone="error">{problem}</Notice>}
      </Drawer>
    </div>
  );
}
