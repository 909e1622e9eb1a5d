import type { QuizNarration } from "@parlor/core/programs/quiz";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { Strand, StrandPair } from "../../ui/strand.tsx";
import { Viewport } from "./viewport.tsx";

type Answered = Extract<QuizNarration, { type: "answered" }>;

/** How the latest answer did. A wrong one is lined up against the right one. */
export function Verdict({ answered }: { answered: Answered }): VNode {
  const { correct, given, expected, position, explanation, points } = answered;

  return (
    <div class={`verdict well stack ${correct ? "right" : "wrong"}`}>
      <div class="row spread">
        <h3 class="row">
          <Icon name={correct ? "check" : "cross"} />
          {correct ? "Correct" : "Not quite"}
        </h3>
        <strong>{`${correct ? "+" : "−"}${counted(Math.abs(points), "point")}`}</strong>
      </div>
      <Viewport length={Math.max(given.length, expected.length)} place={position ?? 1}>
        {correct ? (
          <Strand bases={expected} label="Your answer" />
        ) : (
          <StrandPair
            top={given}
            topLabel="Yours"
            bottom={expected}
            bottomLabel="The answer"
            marked={position}
          />
        )}
      </Viewport>
      {!correct && (
        <div>
          <p>{explanation}</p>
          <p class="hint">Yours is above, the answer below. They first differ at position {position}.</p>
        </div>
      )}
    </div>
  );
}
