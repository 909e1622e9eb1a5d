import * as z from "zod/mini";
import { isCleanName } from "../../text/name.ts";
import { DIAGNOSES } from "./diagnose.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { QUESTION_TYPES } from "./questions.ts";

const question = z.enum(QUESTION_TYPES);
const answer = z.string().check(z.regex(/^[ACGT\d]+$/));

export const quizEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("welcomed") }),
  z.object({ type: z.literal("named"), name: z.string().check(z.refine(isCleanName)) }),
  z.object({ type: z.literal("sized"), length: z.int().check(z.minimum(1), z.maximum(QUIZ_LIMITS.bases)) }),
  z.object({ type: z.literal("asked"), question, strand: z.string().check(z.regex(/^[ACGT]+$/)) }),
  z.object({
    type: z.literal("answered"),
    question,
    given: answer,
    expected: answer,
    correct: z.boolean(),
    diagnosis: z.nullable(z.enum(DIAGNOSES)),
    points: z.int(),
    score: z.int(),
  }),
  z.object({ type: z.literal("ended"), result: z.enum(["won", "ended"]), score: z.int() }),
]);

export type QuizEvent = z.infer<typeof quizEventSchema>;
