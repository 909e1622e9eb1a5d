import { type QuestionType, TASKS } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { Strand, StrandPair } from "../../design/strand.tsx";
import { Viewport } from "./viewport.tsx";

interface QuestionProps {
  type: QuestionType;
  shown: string;
  /** The answer so far. */
  draft: string;
}

/** Where the answer has a base for each base shown, it is laid out under the strand as it is typed. */
export function Question({ type, shown, draft }: QuestionProps): VNode {
  const { label, task } = TASKS[type];
  const isBaseForBase = type === "complement" || type === "reverse";
  const typed = draft.replace(/\s/g, "").toUpperCase();

  return (
    <div class="question well stack">
      <div>
        <h3>{label}</h3>
        <p class="hint">{task}.</p>
      </div>
      <Viewport length={shown.length} place={type === "complement" ? typed.length + 1 : 1}>
        {isBaseForBase ? (
          <StrandPair top={shown} topLabel="The strand" bottom={typed} bottomLabel="Your answer so far" />
        ) : (
          <Strand bases={shown} label="The strand" />
        )}
      </Viewport>
    </div>
  );
}
