import { type EventOf, field, isCleanName } from "../../authoring.ts";
import { DIAGNOSES } from "./diagnose.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { QUESTION_TYPES } from "./questions.ts";
import { byQuestion } from "./review.ts";

const question = field.oneOf(...QUESTION_TYPES);
const answer = field.text((text) => /^[ACGT\d]+$/.test(text));

const diagnosis = field.oneOf(...DIAGNOSES);
const length = field.integer(1, QUIZ_LIMITS.bases);

const review = field.object({
  questions: field.object(
    byQuestion(() => field.object({ attempts: field.integer(), right: field.integer() })),
  ),
  mistake: field.nullable(field.object({ question, diagnosis, times: field.integer() })),
  practice: field.object({ question, length }),
});

export const events = {
  welcomed: {},
  named: { name: field.text(isCleanName) },
  sized: { length },
  asked: { question, strand: field.text((text) => /^[ACGT]+$/.test(text)) },
  answered: {
    question,
    given: answer,
    expected: answer,
    correct: field.boolean(),
    diagnosis: field.nullable(diagnosis),
    points: field.integer(),
    score: field.integer(),
  },
  // There is no review before the first answer, or in an event of version 1.
  ended: { result: field.oneOf("won", "ended"), score: field.integer(), review: field.optional(review) },
};

export type QuizEvent = EventOf<typeof events>;
