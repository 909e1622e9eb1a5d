import { TITLE_LENGTH } from "@parlor/core/classroom";
import { byQuestion, DIAGNOSES, QUESTION_TYPES } from "@parlor/core/programs/quiz";
import type { ClassRequest, ClassResults, StudentAnswers } from "@parlor/core/protocol";
import * as z from "zod";
import { matching } from "../http/matching.ts";
import { inviteSchema } from "../sessions/schemas.ts";

const marksSchema = z.object({ attempts: z.int(), right: z.int() });

const studentSchema = marksSchema.extend({
  id: z.string(),
  name: z.string().nullable().describe("Null until the student has given one"),
  label: z.string().describe("The name, made unique in the class"),
  score: z.int(),
  questions: z.object(byQuestion(() => marksSchema.optional())),
  latest: z.array(z.boolean()).describe("Whether each of the last ten answers was right, oldest first"),
  winning: z.boolean().describe("The score is high enough to win"),
  complete: z.boolean().describe("Every question of a set amount has been answered"),
  finished: z.boolean(),
});

const diagnosisSchema = z.object({
  diagnosis: z.enum(DIAGNOSES),
  students: z.int().describe("How many made this mistake at least once"),
  studentIds: z.array(z.string()).describe("Who they are"),
  answers: z.int(),
  text: z.string(),
});

const questionSchema = marksSchema.extend({
  type: z.enum(QUESTION_TYPES),
  label: z.string(),
  accuracy: z.number().nullable().describe("From 0 to 1. Null before the first attempt"),
  diagnoses: z.array(diagnosisSchema).describe("The commonest first"),
});

export const resultsSchema = matching<ClassResults>()(
  inviteSchema
    .extend({
      title: z.string().nullable(),
      length: z.int(),
      offered: z.array(z.enum(QUESTION_TYPES)).describe("The questions on the students' menu"),
      each: z.int().nullable(),
      total: z
        .int()
        .nullable()
        .describe("How many questions each student is to answer. Null without a set amount"),
      urls: z.array(z.string()).describe("The students' link through each of the server's networks"),
      open: z.boolean(),
      keptUntil: z.iso
        .date()
        .nullable()
        .describe("The day after which it is deleted, unless it is used again. Null if it is kept"),
      students: z.array(studentSchema).describe("In the order in which they joined"),
      questions: z.array(questionSchema),
      commonest: diagnosisSchema
        .extend({
          question: z.enum(QUESTION_TYPES).describe("The question in which it was made most"),
          questions: z.array(z.enum(QUESTION_TYPES)).describe("Every question in which it was made"),
        })
        .nullable()
        .describe("The mistake made by most students, and then in most answers, across all questions"),
    })
    .meta({ id: "ClassResults" }),
);

export const answersSchema = matching<StudentAnswers>()(
  z
    .object({
      answers: z
        .array(
          z.object({
            question: z.enum(QUESTION_TYPES),
            shown: z.string().describe("The strand that was asked about"),
            given: z.string(),
            expected: z.string(),
            correct: z.boolean(),
            diagnosis: z.enum(DIAGNOSES).nullable(),
            at: z.iso.datetime(),
          }),
        )
        .describe("Oldest first"),
      more: z
        .boolean()
        .describe("There are later answers. Ask again with `after` set to how many you have in all"),
    })
    .meta({ id: "StudentAnswers" }),
);

export const classRequestSchema = matching<ClassRequest>()(
  z
    .strictObject({
      length: z.int().describe("How many bases each strand has"),
      title: z.string().meta({ maxLength: TITLE_LENGTH }).optional(),
      questions: z
        .array(z.enum(QUESTION_TYPES))
        .optional()
        .describe("The questions on the menu. The first four, unless given"),
      each: z.int().optional().describe("How many times each question is asked, from 1 to 50"),
      mistake: z.enum(DIAGNOSES).optional().describe("A mistake to aim the strands at"),
    })
    .meta({ example: { length: 8, title: "Year 9 biology" } }),
);
