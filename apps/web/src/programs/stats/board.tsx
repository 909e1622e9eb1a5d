import "./stats.css";
import { readable } from "@parlor/core/compute/decimal";
import { sampleOf } from "@parlor/core/compute/stats";
import type { StatsNarration, StatsView } from "@parlor/core/programs/stats";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Modes } from "../../calculator/modes.tsx";
import { AnswerForm } from "../../dialogue/answer-form.tsx";
import type { BoardProps } from "../../dialogue/board.ts";
import { Button } from "../../ui/button.tsx";
import { AllAtOnce } from "./all-at-once.tsx";
import { analysisOf } from "./analysis.ts";
import { Results } from "./results.tsx";

const MAX_SHOWN = 200;

export const placesAnswerForm = true;

export function Board({ game }: BoardProps<StatsView, StatsNarration>): VNode {
  return <Modes game={game} stepByStep={() => <StepByStep game={game} />} allAtOnce={<AllAtOnce />} />;
}

/** The classroom exercise: one value at a time, and the figures at the end. */
function StepByStep({ game }: BoardProps<StatsView, StatsNarration>): VNode {
  const values = useMemo(
    () => game.events.flatMap((event) => (event.type === "added" ? [event.value] : [])),
    [game.view.count],
  );
  const analysis = useMemo(() => {
    const sample = game.outcome && sampleOf(values);
    return sample?.ok ? analysisOf(sample.value) : undefined;
  }, [game.outcome]);

  const draft = useRef("");
  function finish(): void {
    // A value that is typed but not yet sent is meant to count.
    void (draft.current.trim() === "" ? game.choose("done") : game.choose(draft.current, "done"));
  }

  return (
    <>
      <section class="board stack" aria-label="Board">
        <AnswerForm
          game={game}
          onDraft={(text) => {
            draft.current = text;
          }}
        />
        <div class="row spread">
          <h2 class="eyebrow">{values.length > 0 ? counted(values.length, "value") : "No values"}</h2>
          {!game.outcome && <Button label="Done" onClick={finish} />}
        </div>
        {values.length > 0 && (
          <ol class="given row" aria-label="Your values">
            {values.length > MAX_SHOWN && <li>…</li>}
            {values.slice(-MAX_SHOWN).map((value, index) => (
              <li key={index} class="chip">
                {readable(value)}
              </li>
            ))}
          </ol>
        )}
      </section>
      {analysis && <Results analysis={analysis} />}
    </>
  );
}
