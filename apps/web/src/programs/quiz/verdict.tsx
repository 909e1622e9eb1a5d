import { marked } from "@parlor/core/engine";
import type { QuizNarration } from "@parlor/core/programs/quiz";
import { explain, QUESTIONS } from "@parlor/core/programs/quiz";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { MarkedText } from "../../ui/marked-text.tsx";
import { Strand } from "../../ui/strand.tsx";
import { LinedUp } from "./lined-up.tsx";
import { Viewport } from "./viewport.tsx";

type Answered = Extract<QuizNarration, { type: "answered" }>;

/** How the latest answer did. A wrong one is lined up against the right one. */
export function Verdict({ answered }: { answered: Answered }): VNode {
  const { correct, expected, diagnosis, points } = answered;

  return (
    <div class={`verdict well stack ${correct ? "right" : "wrong"}`}>
      <div class="row spread">
        <h3 class="row">
          <Icon name={correct ? "check" : "cross"} />
          {correct ? "Correct" : "Not quite"}
        </h3>
        <strong>{`${correct ? "+" : "−"}${counted(Math.abs(points), "point")}`}</strong>
      </div>
      {!diagnosis ? (
        <Viewport length={expected.length} place={1}>
          {QUESTIONS[answered.question].usesCodonTable ? (
            <strong translate={false}>{expected}</strong>
          ) : (
            <Strand bases={expected} label="Your answer" />
          )}
        </Viewport>
      ) : (
        <>
          <LinedUp attempt={answered} />
          <p>
            <MarkedText of={marked(...explain({ ...answered, diagnosis }))} />
          </p>
        </>
      )}
    </div>
  );
}
