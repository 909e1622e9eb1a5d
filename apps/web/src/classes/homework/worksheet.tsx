import "./worksheet.css";
import { HOMEWORK_LIMITS, worksheet } from "@parlor/core/classroom/homework";
import { aminoAcidName, CODON_ROWS } from "@parlor/core/compute/dna";
import { marked } from "@parlor/core/engine";
import { type Homework, lesson, QUESTIONS, withEnds } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { MarkedText } from "../../ui/marked-text.tsx";

const MAX_QUESTIONS = HOMEWORK_LIMITS.worksheetQuestions;

/** A homework for paper, with its answer key on a page of its own. */
export function Worksheet({ homework, seed }: { homework: Homework; seed: string }): VNode {
  const [typed, setTyped] = useState("12");
  const count = Math.min(Math.max(Math.floor(Number(typed)), 1), MAX_QUESTIONS);
  const questions = useMemo(() => worksheet(homework, seed, count), [homework, seed, count]);
  const types = homework.questions.slice(0, count);
  const title = homework.title ?? "DNA quiz";

  return (
    <>
      <div class="unprinted row">
        <label class="row">
          Number of questions, up to {MAX_QUESTIONS}
          <input
            class="field class-length"
            type="number"
            min={1}
            max={MAX_QUESTIONS}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Button variant="primary" label="Print" onClick={() => print()} />
      </div>
      <section class="paper card stack" aria-label="Worksheet">
        <h2>{title}</h2>
        <p class="blank">Name</p>
        <ul>
          {types.map((type) => (
            <li key={type}>
              <strong>{QUESTIONS[type].label}.</strong> <MarkedText of={marked(...lesson(type))} />
            </li>
          ))}
        </ul>
        <ol>
          {questions.map(({ type, shown }) => (
            <li>
              <p class="blank">
                <span>
                  {QUESTIONS[type].label} <MarkedText of={marked(...withEnds(type, shown))} />
                </span>
              </p>
            </li>
          ))}
        </ol>
        {types.some((type) => QUESTIONS[type].usesCodonTable) && <CodonChart />}
      </section>
      <section class="paper answer-key card stack" aria-label="Answer key">
        <h2>{title}: answer key</h2>
        <ol>
          {questions.map(({ type, shown, answer }) => (
            <li>
              <MarkedText of={marked(...withEnds(type, shown), " → ", QUESTIONS[type].mark(answer))} />
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}

function CodonChart(): VNode {
  return (
    <table class="codon-chart">
      <caption>The codon table</caption>
      <tbody translate={false}>
        {CODON_ROWS.map((row) => (
          <tr>
            {row.map((codon) => (
              <td>
                {codon} <strong>{aminoAcidName(codon)}</strong>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
