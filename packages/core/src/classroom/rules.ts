import { type Input, ok, overLimit, type Result, type Snapshot, step } from "../engine/index.ts";
import type { Stepped } from "../engine/step.ts";
import { fail, type Refusal } from "../result.ts";
import { cleanName, fileStem } from "../text/name.ts";
import { printable } from "../text/printable.ts";
import { CLASS_LIMITS } from "./limits.ts";

/** A name such as "Year-9-biology-K7MQ2XPD-answers.csv". It has only letters and digits, so it is valid everywhere. */
export function classFileName(
  { title, code }: { title: string | null; code: string },
  table: "results" | "answers",
): string {
  return `${fileStem(title ?? "", "class")}-${code}${table === "answers" ? "-answers" : ""}.csv`;
}

export const TITLE_LENGTH = 200;

export const STUDENT_REMOVED: Refusal = fail(
  "student_removed",
  "Your teacher has removed you from this class.",
);

const CLASS_CLOSED = fail("class_closed", "This class is closed. Your teacher can open it again.");

/** These errors take precedence over class_closed, because they are more specific. */
const BEFORE_CLOSING = ["stale_prompt", "session_ended"];

/** A title that is safe to show, or null for a blank one. */
export function classTitle(text = ""): Result<string | null> {
  const title = printable(text).trim();
  if (Array.from(title).length <= TITLE_LENGTH) return ok(title || null);
  return fail("invalid_request", `That title is too long. Keep it to ${TITLE_LENGTH} characters.`);
}

/** The name that a teacher gives a student. Unlike a player's own, a blank one is refused. */
export function studentName(text: string): Result<string> {
  const name = cleanName(text, "");
  return name === "" ? fail("invalid_request", "A student's name cannot be blank.") : ok(name);
}

/** Refuses a new student if the class is closed or full. */
export function admit({ open, students }: { open: boolean; students: number }): Result<void> {
  if (!open) return CLASS_CLOSED;
  if (students < CLASS_LIMITS.students) return ok(undefined);
  return overLimit(`This class is full. A class is limited to ${CLASS_LIMITS.students} students.`);
}

/** Plays a student's input. A closed class refuses new answers, but confirms a repeated one and allows quitting. */
export function stepInClass(snapshot: Snapshot, input: Input, open: boolean): Result<Stepped> {
  const stepped = step(snapshot, input);
  if (open) return stepped;

  const stands = stepped.ok
    ? stepped.value.repeated || stepped.value.snapshot.outcome
    : BEFORE_CLOSING.includes(stepped.error.code);
  return stands ? stepped : CLASS_CLOSED;
}
