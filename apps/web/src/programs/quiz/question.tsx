import { type QuestionType, TASKS } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Strand, StrandPair } from "../../ui/strand.tsx";
import { Viewport } from "./viewport.tsx";

/** Redrawing more than these at every key would make typing lag. */
const MOST_PAIRS = 500;

interface QuestionProps {
  type: QuestionType;
  shown: string;
  /** The answer so far. */
  draft: string;
}

/** Where the answer has a base for each base shown, it is laid out under the strand as it is typed. */
export function Question({ type, shown, draft }: QuestionProps): VNode {
  const { label, task } = TASKS[type];
  const isBaseForBase = (type === "complement" || type === "reverse") && shown.length <= MOST_PAIRS;
  const typed = draft.replace(/\s/g, "").toUpperCase().slice(0, MOST_PAIRS);
  const alone = useMemo(() => <Strand bases={shown} label="The strand" />, [shown]);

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
          alone
        )}
      </Viewport>
    </div>
  );
}
