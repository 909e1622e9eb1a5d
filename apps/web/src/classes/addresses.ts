import type { ClassKey } from "@parlor/client";
import { type Diagnosis, practiceOptions, QUESTIONS, type QuestionType } from "@parlor/core/programs/quiz";
import { address, playAddress } from "../shell/addresses.ts";
import type { ResultsSource } from "./results-source.ts";

/** The screen for the projector. */
export function classAddress(code: string): string {
  return address(`classes/${encodeURIComponent(code)}`);
}

export function resultsAddress(code: string): string {
  return `${classAddress(code)}/results`;
}

/** Opens the results on another device. The token is in the fragment, which a browser never sends. */
export function privateLink({ code, token }: ClassKey, joinUrl: string): string {
  return new URL(`${resultsAddress(code)}#${new URLSearchParams({ token })}`, joinUrl).href;
}

export function tokenIn(fragment: string): string | null {
  return new URLSearchParams(fragment.slice(1)).get("token");
}

/** A link to practise one question alone, outside the class. */
export function practiceLink(
  question: QuestionType,
  diagnosis: Diagnosis,
  length: number,
  joinUrl: string,
): string {
  const options = practiceOptions({ practice: { question, length }, mistake: { diagnosis } });
  return new URL(playAddress("quiz", options), joinUrl).href;
}

/** The form for a new class or homework, filled in to aim it at one question. */
export function followUpAddress(
  kind: ResultsSource["kind"],
  { title, length, each }: ResultsSource["results"],
  question: QuestionType,
  diagnosis: Diagnosis,
): string {
  const aim = `${QUESTIONS[question].label} practice`;
  return address(kind === "class" ? "classes" : "homework", {
    title: title === null ? aim : `${title}: ${aim}`,
    each,
    ...practiceOptions({ practice: { question, length }, mistake: { diagnosis } }),
  });
}
