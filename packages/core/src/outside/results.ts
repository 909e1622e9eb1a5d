// Checks the values that a program's functions return. Each check returns what is wrong, or undefined.

import type { StoredEvent } from "../engine/events.ts";
import type { Mark, MarkedText } from "../engine/marks.ts";
import type { Program } from "../engine/program.ts";
import { type Cell, type Scene, TONES } from "../engine/scene.ts";
import type { Schema } from "../engine/schema.ts";
import { type Narration, type Outcome, PROMPT_KINDS, type Prompt } from "../engine/update.ts";
import { SERVER_CODES, SESSION_CODES } from "../error-codes.ts";
import { LIMITS } from "../limits.ts";
import type { Result } from "../result.ts";
import { quote } from "../text/printable.ts";
import { listed } from "../text/wording.ts";
import { findNonJson, isSameJson } from "./plain-data.ts";

export function checkResult(result: Result<unknown>): string | undefined {
  if (result?.ok === true) return undefined;
  const isRefusal = typeof result?.error?.code === "string" && typeof result.error.message === "string";
  return isRefusal ? undefined : "must return ok(…) or fail(code, message).";
}

/** Front ends react to the engine's and the server's codes, for example by retrying, so `decide` may not use them. */
export function checkDecision(result: Result<unknown>): string | undefined {
  const reserved: readonly string[] = [...SESSION_CODES, ...SERVER_CODES];
  const code = result?.ok === false ? result.error?.code : "";
  return reserved.includes(code)
    ? `cannot fail with ${code}, which is reserved. Use invalid_input.`
    : checkResult(result);
}

export function checkEvents({ events: schema }: Program, events: readonly StoredEvent[]): string | undefined {
  if (!Array.isArray(events)) return "must give its events as a list: [{ type, … }].";
  if (events.length === 0) return "gave no events. It must give one or more.";

  for (const event of events) {
    if (!Object.hasOwn(schema.fields, event?.type)) {
      return `gave an event of type ${quote(String(event?.type))}, which is not among its events.`;
    }
    const loss = findLoss(event, event.type, schema);
    if (loss) return `gave an event that would not survive a save: ${loss}.`;
  }
  return undefined;
}

/** Why a value would not be the same once it was saved and read again. */
export function findLoss(value: unknown, name: string, schema: Schema<unknown>): string | undefined {
  const nonJson = findNonJson(value, name);
  if (nonJson) return nonJson;

  const read = schema.safeParse(JSON.parse(JSON.stringify(value)));
  if (!read.success) {
    const [issue] = read.error.issues;
    return `${[name, ...(issue?.path ?? [])].join(".")} does not fit its schema (${issue?.message})`;
  }
  if (isSameJson(read.data, value)) return undefined;

  const lost = Object.keys(value as object).find((field) => !Object.hasOwn(read.data as object, field));
  return lost ? `${name}.${lost} is not declared` : `its schema changes ${name}`;
}

export function checkPrompt(prompt: Prompt | null): string | undefined {
  if (prompt === null) return undefined;
  if (!hasTexts(prompt, "name", "text") || !PROMPT_KINDS.includes(prompt.kind)) {
    return `must return null, or a name, a text and a kind: ${listed(PROMPT_KINDS, "or")}.`;
  }

  const { choices = prompt.kind === "choice" ? undefined : [] } = prompt;
  const areChoices = Array.isArray(choices) && choices.every((choice) => hasTexts(choice, "value", "label"));
  return areChoices
    ? checkJson(prompt, "prompt")
    : "must give choices that each have a value and a label, as text.";
}

export function checkOutcome(outcome: Outcome | null): string | undefined {
  if (outcome === null) return undefined;
  return hasTexts(outcome, "result") ? checkJson(outcome, "outcome") : "must return null, or { result }.";
}

export function checkNarration(narration: Narration | null): string | undefined {
  if (narration === null) return undefined;
  if (!hasTexts(narration, "type", "text")) return "must return null, or { type, text }.";
  return "turn" in narration
    ? "cannot give a field called turn, which the engine adds."
    : (checkMarks(narration) ?? checkJson(narration, narration.type));
}

export function checkMarks({ text, marks = [] }: MarkedText): string | undefined {
  const isSpan = (mark: Mark, index: number): boolean =>
    typeof mark?.kind === "string" &&
    Number.isInteger(mark.start) &&
    Number.isInteger(mark.end) &&
    (marks[index - 1]?.end ?? 0) <= mark.start &&
    mark.start <= mark.end &&
    mark.end <= text.length;
  if (Array.isArray(marks) && marks.every(isSpan)) return undefined;
  return "has marks that are not spans of its text, in order. Make them with marked(), or give that field another name.";
}

export function checkScene(scene: Scene): string | undefined {
  const { rows, facts = [] } = scene ?? {};
  if (!Array.isArray(rows) || !rows.every(Array.isArray) || !Array.isArray(facts)) {
    return "must return { rows, facts }, in which rows is a list of lists of cells.";
  }
  if ([rows, facts, ...rows].some(({ length }) => length > LIMITS.sceneSide)) {
    return `is limited to ${LIMITS.sceneSide} rows of ${LIMITS.sceneSide} cells, and ${LIMITS.sceneSide} facts.`;
  }

  const isText = (text: unknown): boolean =>
    typeof text === "string" && text.length <= LIMITS.sceneCharacters;
  const limit = `as text of up to ${LIMITS.sceneCharacters} characters`;
  for (const cell of rows.flat() as Cell[]) {
    if (!isText(cell?.text) || !isText(cell.label ?? "") || !isText(cell.choice ?? ""))
      return `must give each cell's text, and any label or choice, ${limit}.`;
    if (cell.tone !== undefined && !TONES.includes(cell.tone))
      return `gave the tone ${quote(String(cell.tone))}. Use ${listed(TONES, "or")}.`;
  }
  const areFacts = facts.every(
    (fact) => isText(fact?.label) && (isText(fact.value) || typeof fact.value === "number"),
  );
  return areFacts
    ? checkJson(scene, "scene")
    : `must give each fact a label and a value, ${limit}. A value may be a number.`;
}

export function checkJson(value: unknown, name: string): string | undefined {
  const nonJson = findNonJson(value, name);
  return nonJson && `must return plain data, but ${nonJson}.`;
}

function hasTexts<Value>(value: Value, ...names: (keyof Value)[]): boolean {
  return names.every((name) => typeof value?.[name] === "string");
}
