import { classFileName } from "@parlor/core/classroom";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../ui/download.ts";
import { Notice } from "../ui/notice.tsx";
import { RequestButton } from "./request-button.tsx";
import type { LiveClass } from "./use-class.ts";
import { useRead, useRequest } from "./use-request.ts";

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
          <RequestButton
            label={open ? "Close the class" : "Reopen the class"}
            busy={change.isBusy && (wantsOpen ? "Reopening…" : "Closing…")}
            onClick={toggle}
          />
          <RequestButton
            icon="download"
            label="Scores as CSV"
            busy={scores.isBusy && "Downloading…"}
            onClick={saveScores}
          />
          <RequestButton
            icon="download"
            label="Answers as CSV"
            busy={answers.isBusy && "Downloading…"}
            onClick={saveAnswers}
          />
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
