import { DIAGNOSES, QUESTION_TYPES, type QuizNarration, type QuizView } from "@parlor/core/programs/quiz";
import * as z from "zod";
import { matching } from "../../http/matching.ts";
import type { EventData, ProgramSchemas } from "../../pages/program-schemas.ts";

const question = z.enum(QUESTION_TYPES);
const diagnosis = z.enum(DIAGNOSES);
const shown = z.string().describe("The strand that is asked about");
const questions = z.record(question, z.object({ attempts: z.int(), right: z.int() }));

const review = z.object({
  questions,
  mistake: z.object({ question, diagnosis, times: z.int() }).nullable().describe("The commonest"),
  practice: z.object({ question, length: z.int() }),
});

const view = matching<QuizView>()(
  z.object({
    name: z.string().nullable(),
    length: z.int().nullable(),
    score: z.int(),
    question: z.object({ type: question, shown }).nullable().describe("The one that waits for an answer"),
    offered: z.array(question).describe("The questions on the menu"),
    questions,
    review: review.nullable().describe("Null until the end, and if nothing was answered"),
  }),
);

const events = matching<EventData<QuizNarration>>()(
  z.object({
    welcomed: z.object({}),
    named: z.object({ name: z.string() }),
    sized: z.object({ length: z.int() }),
    asked: z.object({ question, shown }),
    answered: z.object({
      question,
      shown,
      given: z.string(),
      expected: z.string(),
      correct: z.boolean(),
      position: z.int().nullable().describe("Where the two answers first differ, from 1"),
      diagnosis: diagnosis.nullable(),
      explanation: z.string().nullable(),
      points: z.int(),
      score: z.int(),
    }),
    ended: z.object({ result: z.enum(["won", "ended"]), score: z.int() }),
  }),
);

export const quiz: ProgramSchemas = { view, events };
