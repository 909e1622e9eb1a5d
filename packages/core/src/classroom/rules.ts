import { type Input, ok, overLimit, type Result, type Snapshot, step } from "../engine/index.ts";
import type { Stepped } from "../engine/step.ts";
import { fail, type Refusal } from "../result.ts";
import { printable } from "../text/printable.ts";
import { CLASS_LIMITS } from "./limits.ts";

export const TITLE_LENGTH = 200;

export const STUDENT_REMOVED: Refusal = fail(
  "student_removed",
  "Your teacher has removed you from this class.",
);

const CLASS_CLOSED = fail("class_closed", "This class is closed. Your teacher can open it again.");

/** These say more about an input than that its class is closed, so they come first. */
const BEFORE_CLOSING = ["stale_prompt", "session_ended"];

/** A title that is safe to show, or null for a blank one. */
export function classTitle(text = ""): string | null {
  return printable(text).trim() || null;
}

/** Whether a class that has this many students takes another. */
export function admit({ open, students }: { open: boolean; students: number }): Result<void> {
  if (!open) return CLASS_CLOSED;
  if (students < CLASS_LIMITS.students) return ok(undefined);
  return overLimit(`This class is full. A class is limited to ${CLASS_LIMITS.students} students.`);
}

/** A student's step. A closed class takes nothing new, but still confirms an answer that it took before. */
export function stepInClass(snapshot: Snapshot, input: Input, open: boolean): Result<Stepped> {
  const stepped = step(snapshot, input);
  const stands = open || (stepped.ok ? stepped.value.repeated : BEFORE_CLOSING.includes(stepped.error.code));
  return stands ? stepped : CLASS_CLOSED;
}
