import "../../ui/strand.css";
import "./lined-up.css";
import { type GradedAnswer, isWrong, lineUp, shownFor } from "@parlor/core/programs/quiz";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { spelled } from "../../ui/spelled.ts";
import { Viewport } from "./viewport.tsx";

/** A wrong answer under the question and the right answer, with every difference ringed. The rows wrap together. */
export function LinedUp({ attempt }: { attempt: GradedAnswer }): VNode {
  const columns = useMemo(() => lineUp(attempt), [attempt]);
  const { question, expected, given } = attempt;
  const label = [
    `Asked: ${spelled(shownFor(question, expected))}`,
    `Right: ${spelled(expected)}`,
    `Given: ${spelled(given)}`,
    counted(columns.filter(isWrong).length, "difference"),
  ].join(". ");

  return (
    <Viewport length={columns.length} place={columns.findIndex(isWrong) + 2}>
      <div class="strand lined-up" role="img" aria-label={label}>
        <span class="row-names">
          <span>Asked</span>
          <span>Right</span>
          <span>Given</span>
        </span>
        {columns.map((column) => (
          <span class="column" translate={false}>
            <span class="asked">{column.shown}</span>
            <span class={isWrong(column) ? "answers differs" : "answers"}>
              <Piece text={column.expected} />
              <Piece text={column.given} />
            </span>
          </span>
        ))}
      </div>
    </Viewport>
  );
}

/** A run takes the colour of its letter. */
function Piece({ text }: { text: string }): VNode {
  return (
    <span class="base" data-base={/\D/.exec(text)?.[0] ?? ""}>
      {text}
    </span>
  );
}
