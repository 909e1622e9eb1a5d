import "../../ui/strand.css";
import "./lined-up.css";
import {
  type Diagram,
  type GradedAnswer,
  isWrong,
  lineUp,
  QUESTIONS,
  type QuestionType,
  shownFor,
} from "@parlor/core/programs/quiz";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { spelled } from "../../ui/spelled.ts";
import { Viewport } from "./viewport.tsx";

/** A wrong answer under the question and the right answer, with every difference ringed. The rows wrap together. */
export function LinedUp({ attempt }: { attempt: GradedAnswer }): VNode {
  const columns = useMemo(() => lineUp(attempt), [attempt]);
  const { expected, given } = attempt;
  const hasFrame = columns.some(({ isUnread }) => isUnread);
  const label = [
    `Asked: ${spelled(shownFor(attempt))}`,
    `Right: ${spelled(expected)}`,
    `Given: ${spelled(given)}`,
    counted(columns.filter(isWrong).length, "difference"),
  ].join(". ");

  return (
    <Viewport length={columns.length} place={columns.findIndex(isWrong) + 2}>
      <div class="strand lined-up" role="img" aria-label={label}>
        <span class="row-names">
          <span>{columns.some(({ shown }) => shown) && "Asked"}</span>
          <span>Right</span>
          <span>Given</span>
        </span>
        {columns.map((column) => (
          <span class="column" translate={false}>
            <span
              class={column.isUnread ? "asked unread" : hasFrame && column.shown ? "asked in-frame" : "asked"}
            >
              {column.shown}
            </span>
            <span
              class={isWrong(column) ? "answers differs" : column.isUnread ? "answers unread" : "answers"}
            >
              <Piece text={column.expected} />
              <Piece text={column.given} />
            </span>
          </span>
        ))}
      </div>
    </Viewport>
  );
}

/** A run takes the colour of its letter. An amino acid has none. */
function Piece({ text }: { text: string }): VNode {
  return (
    <span class="base" data-base={/[a-z]/.test(text) ? "" : (/\D/.exec(text)?.[0] ?? "")}>
      {text}
    </span>
  );
}

/** A question's worked answer, if it has one. */
export function Worked({ question, shown }: { question: QuestionType; shown: string }): VNode | null {
  const diagram = useMemo(() => QUESTIONS[question].diagram?.(shown), [question, shown]);
  return diagram ? <Rows {...diagram} /> : null;
}

/** Rows that wrap together. Where every column is one base wide, the bases are tiles. */
export function Rows({ labels, columns }: Diagram): VNode {
  const isTiled = columns.every(({ cells }) => cells.every((cell) => cell.length < 3));
  const rows = labels.map((label, row) => [label, ...columns.map(({ cells }) => cells[row])].join(" "));

  return (
    <Viewport length={columns.length} place={columns.findIndex(({ isMarked }) => isMarked) + 2}>
      <div
        class="strand lined-up worked"
        role="img"
        aria-label={rows.join(". ")}
        style={{ "--rows": labels.length }}
      >
        <span class="row-names">
          {labels.map((label) => (
            <span>{label}</span>
          ))}
        </span>
        {columns.map(({ cells, isMarked }) => (
          <span class={isMarked ? "differs" : undefined} translate={false}>
            {cells.map((cell) =>
              isTiled && cell.length === 1 ? <Piece text={cell} /> : <span class="asked">{cell}</span>,
            )}
          </span>
        ))}
      </div>
    </Viewport>
  );
}
