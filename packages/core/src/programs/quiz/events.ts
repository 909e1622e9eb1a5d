import * as z from "zod/mini";
import type { EventOf } from "../../authoring.ts";
import { isCleanName } from "../../text/name.ts";
import { DIAGNOSES } from "./diagnose.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { QUESTION_TYPES } from "./questions.ts";

const question = z.enum(QUESTION_TYPES);
const answer = z.string().check(z.regex(/^[ACGT\d]+$/));

export const events = {
  welcomed: {},
  named: { name: z.string().check(z.refine(isCleanName)) },
  sized: { length: z.int().check(z.minimum(1), z.maximum(QUIZ_LIMITS.bases)) },
  asked: { question, strand: z.string().check(z.regex(/^[ACGT]+$/)) },
  answered: {
    question,
    given: answer,
    expected: answer,
    correct: z.boolean(),
    diagnosis: z.nullable(z.enum(DIAGNOSES)),
    points: z.int(),
    score: z.int(),
  },
  ended: { result: z.enum(["won", "ended"]), score: z.int() },
};

export type QuizEvent = EventOf<typeof events>;
