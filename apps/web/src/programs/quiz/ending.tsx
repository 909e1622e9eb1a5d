import {
  advice,
  practiceOptions,
  QUESTIONS,
  type QuizView,
  type Review,
  totalsInWords,
  verdict,
} from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { playAddress } from "../../shell/addresses.ts";
import { Icon } from "../../ui/icon.tsx";

/** The final score, the review, and a link to practise. */
export function Ending({ view, result }: { view: QuizView; result: string }): VNode {
  return (
    <>
      <p class="finale">{verdict(result, view.score, view.mark)}</p>
      {view.review && <Debrief view={view} review={view.review} />}
    </>
  );
}

function Debrief({ view: { offered, name }, review }: { view: QuizView; review: Review }): VNode {
  return (
    <div class="debrief well stack">
      <dl>
        {offered.map((type) => (
          <div key={type}>
            <dt>{QUESTIONS[type].label}</dt>
            <dd>{review.questions[type]?.attempts ? totalsInWords(review.questions[type]) : "Not tried"}</dd>
          </div>
        ))}
      </dl>
      <p>{advice(review).join(" ")}</p>
      <a class="button primary" href={playAddress("quiz", { ...practiceOptions(review), name: name ?? "" })}>
        Practise {QUESTIONS[review.practice.question].label}
        <Icon name="arrow" />
      </a>
    </div>
  );
}
