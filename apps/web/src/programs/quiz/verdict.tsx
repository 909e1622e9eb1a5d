import { marked } from "@parlor/core/engine";
import { explain, QUESTIONS, type QuizNarration } from "@parlor/core/programs/quiz";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { MarkedText } from "../../ui/marked-text.tsx";
import { Strand } from "../../ui/strand.tsx";
import { LinedUp, Worked } from "./lined-up.tsx";
import { Viewport } from "./viewport.tsx";

type Answered = Extract<QuizNarration, { type: "answered" }>;

/** How the latest answer did. A wrong one is lined up against the right one. */
export function Verdict({ answered }: { answered: Answered }): VNode {
  const { correct, expected, diagnosis, points } = answered;
  const { usesCodonTable, choices, diagram } = QUESTIONS[answered.question];

  return (
    <div class="verdict well stack">
      <div class={`row spread ${correct ? "right" : "wrong"}`}>
        <h3 class="row">
          <Icon name={correct ? "check" : "cross"} />
          {correct ? "Correct" : "Not quite"}
        </h3>
        <strong>{`${correct ? "+" : "−"}${counted(Math.abs(points), "point")}`}</strong>
      </div>
      {!diagnosis && !diagram && (
        <Viewport length={expected.length} place={1}>
          {usesCodonTable ? (
            <strong translate={false}>{expected}</strong>
          ) : (
            <Strand bases={expected} label="Your answer" />
          )}
        </Viewport>
      )}
      {choices ? (
        <p>
          It is <strong translate={false}>{expected}</strong>.
        </p>
      ) : (
        diagnosis && <LinedUp attempt={answered} />
      )}
      {diagnosis && (
        <p>
          <MarkedText of={marked(...explain({ ...answered, diagnosis }))} />
        </p>
      )}
      <Worked question={answered.question} shown={answered.shown} />
    </div>
  );
}
