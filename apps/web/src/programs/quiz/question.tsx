import { QUESTIONS, type QuestionType } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Strand, StrandPair } from "../../ui/strand.tsx";
import { Viewport } from "./viewport.tsx";

/** Redrawing more than these at every key would make typing lag. */
const MAX_PAIRS = 500;

interface QuestionProps {
  type: QuestionType;
  shown: string;
  /** The answer so far. */
  draft: string;
}

/** Where the answer has a base for each base shown, it is laid out under the strand as it is typed. */
export function Question({ type, shown, draft }: QuestionProps): VNode {
  const { label, task, readsFrom, ends } = QUESTIONS[type];
  const isBaseForBase = readsFrom && shown.length <= MAX_PAIRS;
  const typed = draft.replace(/\s/g, "").toUpperCase().slice(0, MAX_PAIRS);
  const alone = useMemo(() => <Strand bases={shown} label="The strand" ends={ends} />, [shown]);

  return (
    <div class="question well stack">
      <div>
        <h3>{label}</h3>
        <p class="hint">{task}.</p>
      </div>
      <Viewport length={shown.length} place={readsFrom === "left" ? typed.length + 1 : 1}>
        {isBaseForBase ? (
          <StrandPair
            top={shown}
            topLabel="The strand"
            bottom={typed}
            bottomLabel="Your answer so far"
            ends={ends}
          />
        ) : (
          alone
        )}
      </Viewport>
    </div>
  );
}
