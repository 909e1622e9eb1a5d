import { marked } from "@parlor/core/engine";
import { type Diagram, diagramOf, QUESTIONS, type QuestionType } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { MarkedText } from "../../ui/marked-text.tsx";
import { Strand, StrandPair } from "../../ui/strand.tsx";
import { Rows } from "./lined-up.tsx";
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
  const strands = shown.split(" ");
  // On a phone, the button that chose this question may be a screen below it.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.scrollIntoView({ block: "nearest" }), []);
  const alone = useMemo(
    () =>
      strands.length > 1 ? (
        <Rows {...sideBySide(strands, ends)} />
      ) : (
        <Strand bases={shown} label="The strand" ends={ends} />
      ),
    [shown],
  );

  return (
    <div class="question well stack">
      <div>
        <h3 ref={heading}>{label}</h3>
        <p class="hint">
          <MarkedText of={marked(...[task].flat(), ".")} />
        </p>
      </div>
      <Viewport
        length={strands.length > 1 ? 0 : shown.length}
        place={readsFrom === "left" ? typed.length + 1 : 1}
      >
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

/** A strand above what it became, three bases to a column. */
function sideBySide(strands: string[], [first, last] = ["", ""]): Diagram {
  const rows = strands.map((bases) => [first, ...(bases.match(/.{1,3}/g) ?? []), last]);
  return diagramOf(["Before", "After"], rows);
}
