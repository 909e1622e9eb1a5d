import { type EventOf, field } from "../../authoring.ts";
import { isCleanName } from "../../text/name.ts";
import { DIAGNOSES } from "./diagnose.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { QUESTION_TYPES } from "./questions.ts";

const question = field.oneOf(...QUESTION_TYPES);
const answer = field.text((text) => /^[ACGT\d]+$/.test(text));

export const events = {
  welcomed: {},
  named: { name: field.text(isCleanName) },
  sized: { length: field.integer(1, QUIZ_LIMITS.bases) },
  asked: { question, strand: field.text((text) => /^[ACGT]+$/.test(text)) },
  answered: {
    question,
    given: answer,
    expected: answer,
    correct: field.boolean(),
    diagnosis: field.nullable(field.oneOf(...DIAGNOSES)),
    points: field.integer(),
    score: field.integer(),
  },
  ended: { result: field.oneOf("won", "ended"), score: field.integer() },
};

export type QuizEvent = EventOf<typeof events>;
