import { TITLE_LENGTH } from "@parlor/core/classroom";
import { DIAGNOSES, QUESTION_TYPES } from "@parlor/core/programs/quiz";
import * as z from "zod";
import { inviteSchema } from "./sessions.ts";

const marksSchema = z.object({ attempts: z.int(), right: z.int() });

const studentSchema = marksSchema.extend({
  id: z.string(),
  name: z.string().nullable().describe("Null until the student has given one"),
  label: z.string().describe("The name, made unique in the class"),
  score: z.int(),
  questions: z.record(z.enum(QUESTION_TYPES), marksSchema),
  winning: z.boolean().describe("The score is high enough to win"),
  finished: z.boolean(),
});

const diagnosisSchema = z.object({
  diagnosis: z.enum(DIAGNOSES),
  students: z.int().describe("How many made this mistake at least once"),
  answers: z.int(),
  text: z.string(),
});

const questionSchema = marksSchema.extend({
  type: z.enum(QUESTION_TYPES),
  label: z.string(),
  accuracy: z.number().nullable().describe("From 0 to 1. Null before the first attempt"),
  diagnoses: z.array(diagnosisSchema).describe("The commonest first"),
});

export const resultsSchema = inviteSchema
  .extend({
    title: z.string().nullable(),
    length: z.int(),
    open: z.boolean(),
    students: z.array(studentSchema).describe("In the order in which they joined"),
    questions: z.array(questionSchema),
  })
  .meta({ id: "ClassResults" });

export const classRequestSchema = z
  .strictObject({
    length: z.int().describe("How many bases each strand has"),
    title: z.string().meta({ maxLength: TITLE_LENGTH }).optional(),
  })
  .meta({ example: { length: 8, title: "Year 9 biology" } });
