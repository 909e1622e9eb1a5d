import { createRoute, z } from "@hono/zod-openapi";
import { NEEDS_TOKEN } from "../http/bearer.ts";
import { jsonBody, jsonReply, problems, textReply } from "../http/routes.ts";
import { inviteSchema } from "../sessions/schemas.ts";
import { answersSchema, classRequestSchema, resultsSchema } from "./schemas.ts";

const tags = ["Classes"];
const params = z.object({ code: z.string() });
const studentParams = params.extend({ id: z.string() });
const hostRoute = { ...NEEDS_TOKEN, tags, request: { params } };

const hostProblems = problems(401, 404, 503);
const changed = {
  200: jsonReply(resultsSchema, "The results after the change"),
  ...problems(400, 413),
  ...hostProblems,
};
const deleted = { 204: { description: "It is deleted" }, ...hostProblems };

export const createClass = createRoute({
  method: "post",
  path: "/classes",
  operationId: "createClass",
  summary: "Start a class, which plays the DNA quiz",
  description: "Students join with the code. Keep the token, which is the only way to the results.",
  tags,
  request: { body: jsonBody(classRequestSchema) },
  responses: {
    201: jsonReply(
      inviteSchema.extend({ token: z.string() }),
      "The students' code and link, and the host's token",
    ),
    ...problems(400, 413, 422, 429, 503),
  },
});

export const getResults = createRoute({
  ...hostRoute,
  method: "get",
  path: "/classes/{code}/results",
  operationId: "getResults",
  summary: "Read the results, by student and by question type",
  description: "Includes the class's settings, and its commonest mistake.",
  responses: { 200: jsonReply(resultsSchema, "The results"), ...hostProblems },
});

export const getResultsCsv = createRoute({
  ...hostRoute,
  method: "get",
  path: "/classes/{code}/results.csv",
  operationId: "getResultsCsv",
  summary: "Download the results for a spreadsheet",
  description: "UTF-8 with a byte-order mark. Text that looks like a formula is escaped.",
  responses: { 200: textReply("text/csv", "One row for each student"), ...hostProblems },
});

export const getAnswersCsv = createRoute({
  ...hostRoute,
  method: "get",
  path: "/classes/{code}/answers.csv",
  operationId: "getAnswersCsv",
  summary: "Download every answer for a spreadsheet",
  description: "Each row names its class, so that several files can be joined.",
  responses: { 200: textReply("text/csv", "One row for each answer"), ...hostProblems },
});

const after = z
  .string()
  .regex(/^\d{1,9}$/, "expected how many answers you have")
  .optional()
  .describe("How many of the student's answers to pass over");

export const getAnswers = createRoute({
  ...hostRoute,
  method: "get",
  path: "/classes/{code}/students/{id}",
  operationId: "getAnswers",
  summary: "Read a page of one student's answers",
  description: "Oldest first. While more is true, ask again with after set to how many you have.",
  request: { params: studentParams, query: z.object({ after }) },
  responses: { 200: jsonReply(answersSchema, "The answers, in order"), ...problems(400), ...hostProblems },
});

export const streamResults = createRoute({
  ...hostRoute,
  method: "get",
  path: "/classes/{code}/stream",
  operationId: "streamResults",
  summary: "Follow the results",
  description: "The first event has the present results.",
  responses: {
    200: textReply("text/event-stream", "Each event is the whole ClassResults, at most once a second"),
    ...problems(429),
    ...hostProblems,
  },
});

export const changeClass = createRoute({
  ...hostRoute,
  method: "patch",
  path: "/classes/{code}",
  operationId: "changeClass",
  summary: "Close the class to joins and answers, or open it again",
  description: "A student can still quit a closed class.",
  request: { params, body: jsonBody(z.strictObject({ open: z.boolean() })) },
  responses: changed,
});

export const deleteClass = createRoute({
  ...hostRoute,
  method: "delete",
  path: "/classes/{code}",
  operationId: "deleteClass",
  summary: "Delete the class with all its data",
  description: "This cannot be undone.",
  responses: deleted,
});

export const renameStudent = createRoute({
  ...hostRoute,
  method: "patch",
  path: "/classes/{code}/students/{id}",
  operationId: "renameStudent",
  summary: "Change a student's name in the results",
  description: "The student is told through their stream's standing.",
  request: { params: studentParams, body: jsonBody(z.strictObject({ name: z.string() })) },
  responses: changed,
});

export const removeStudent = createRoute({
  ...hostRoute,
  method: "delete",
  path: "/classes/{code}/students/{id}",
  operationId: "removeStudent",
  summary: "Remove a student, and delete their answers",
  description: "Their later requests get 410.",
  request: { params: studentParams },
  responses: deleted,
});
