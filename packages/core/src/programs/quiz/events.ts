import { type EventOf, field, isCleanName } from "../../authoring.ts";
import { DIAGNOSES } from "./diagnose.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { byQuestion, QUESTION_TYPES } from "./questions/index.ts";

const question = field.oneOf(...QUESTION_TYPES);
const answer = field.text((text) => /^[A-Za-z\d-]+$/.test(text));
const strand = field.text((text) => /^[ACGTU]+( [ACGTU]+)?$/.test(text));
const totals = field.object({ attempts: field.integer(), right: field.integer() });

const diagnosis = field.oneOf(...DIAGNOSES);
const length = field.integer(1, QUIZ_LIMITS.bases);

const review = field.object({
  questions: field.object(byQuestion(() => field.optional(totals))),
  mistake: field.nullable(field.object({ question, diagnosis, times: field.integer() })),
  practice: field.object({ question, length }),
});

export const events = {
  welcomed: {},
  named: { name: field.text(isCleanName) },
  sized: { length },
  asked: { question, strand },
  answered: {
    question,
    shown: field.optional(strand),
    given: answer,
    expected: answer,
    correct: field.boolean(),
    diagnosis: field.nullable(diagnosis),
    points: field.integer(),
    score: field.integer(),
  },
  // There is no review before the first answer, or in an event of version 1. Only a set amount has a mark.
  ended: {
    result: field.oneOf("won", "completed", "ended"),
    score: field.integer(),
    right: field.optional(field.integer()),
    total: field.optional(field.integer()),
    review: field.optional(review),
  },
};

export type QuizEvent = EventOf<typeof events>;
