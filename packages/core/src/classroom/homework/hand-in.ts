// A hand-in is stored data: every later release must read version 1 as it is written here.
//
// Its code is the version as one digit, the length of the rest as four digits in base 36, and then the JSON array
// [title, seed, length, questions, name, inputs], packed with zlib and written in base64url. The length says where
// a wrapped link ends, and zlib's checksum shows any damage.

import { deflateText, inflateText } from "../../compute/packed-text.ts";
import { fieldsSchema } from "../../engine/events.ts";
import * as field from "../../engine/fields.ts";
import { readSave } from "../../engine/read-save.ts";
import { KIB, overLimit } from "../../limits.ts";
import {
  offeredBy,
  QUESTION_TYPES,
  QUESTIONS,
  QUIZ_LIMITS,
  type QuizEvent,
  quiz,
} from "../../programs/quiz/index.ts";
import { fail, ok, type Result, unwrap } from "../../result.ts";
import { grouped } from "../../text/wording.ts";
import { classTitle } from "../rules.ts";
import type { Homework } from "./homework.ts";
import { HOMEWORK_LIMITS } from "./limits.ts";

const VERSION = 1;
const LENGTH_DIGITS = 4;
const PREFIX_LENGTH = 1 + LENGTH_DIGITS;

export const DAMAGED: Result<never> = fail(
  "invalid_link",
  "This hand-in is cut short or damaged. Ask for it again, or for its download.",
);
const TOO_LARGE = overLimit(
  `A hand-in is limited to ${grouped(HOMEWORK_LIMITS.packedCharacters)} characters, ${HOMEWORK_LIMITS.unpackedBytes / KIB} KiB unpacked, ` +
    `${grouped(HOMEWORK_LIMITS.answers)} answers, and ${grouped(HOMEWORK_LIMITS.bases)} bases in all its strands.`,
);

/** What a student did. It has no score, since marking replays the inputs. */
export interface HandIn extends Homework {
  name: string;
  inputs: string[];
}

const schema = fieldsSchema({
  title: field.nullable(field.text()),
  seed: field.text(),
  length: field.integer(1, QUIZ_LIMITS.bases),
  questions: field.list(field.oneOf(...QUESTION_TYPES)),
  name: field.text(),
  inputs: field.list(field.text()),
});

/** The link that hands in a saved quiz, on the Parlor whose home page is `site`. */
export function handInLink(save: string, site: string): Result<string> {
  const loaded = readSave(quiz, save);
  if (!loaded.ok) return loaded;
  const { snapshot, turns } = loaded.value;
  const { title, name, length, offered } = quiz.view(snapshot.state, 0);
  if (name === null || length === null)
    return fail(
      "invalid_save",
      "This quiz has no name or strand length yet, so there is nothing to hand in.",
    );
  const cleaned = classTitle(title ?? "");
  if (!cleaned.ok) return cleaned;

  // Only choices, answers and quitting affect the result, and a choice is shortest as its number.
  const inputs = turns.flatMap(({ input, events }) => {
    const [event] = events as readonly QuizEvent[];
    if (event?.type === "asked") return String(QUESTIONS[event.question].number);
    return event?.type === "answered" ? (input as string) : event?.type === "ended" ? "quit" : [];
  });
  const code = pack({
    title: cleaned.value,
    seed: snapshot.origin.seed,
    length,
    questions: offered,
    name,
    inputs,
  });
  const readable = readHandIn(code);
  return readable.ok ? ok(`${site.replace(/\/$/, "")}/homework#handin=${code}`) : readable;
}

function pack({ title, seed, length, questions, name, inputs }: HandIn): string {
  const numbers = questions.map((type) => QUESTIONS[type].number);
  const json = JSON.stringify([title, seed, length, numbers, name, inputs]);
  const packed = deflateText(json);
  // Chat apps leave a final "-" or "_" out of a link, so a letter that is never read follows the data.
  return `${VERSION}${packed.length.toString(36).padStart(LENGTH_DIGITS, "0")}${packed}z`;
}

/** How many characters a code has, judging by its start. */
export function codeLength(start: string): number {
  return PREFIX_LENGTH + (Number.parseInt(start.slice(1, PREFIX_LENGTH), 36) || 0) + 1;
}

export function readHandIn(code: string): Result<HandIn> {
  if (/^[2-9]/.test(code))
    return fail(
      "newer_save",
      "This hand-in is damaged, or is from a newer Parlor. Reload, or upgrade Parlor.",
    );
  if (code.length > HOMEWORK_LIMITS.packedCharacters) return TOO_LARGE;
  if (!code.startsWith(String(VERSION)) || code.length !== codeLength(code)) return DAMAGED;
  const json = inflateText(code.slice(PREFIX_LENGTH, -1), HOMEWORK_LIMITS.unpackedBytes);
  if (typeof json !== "string") return json.isTooLarge ? TOO_LARGE : DAMAGED;

  const handIn = parse(json);
  if (!handIn) return DAMAGED;
  const { inputs, length } = handIn;
  // An answer takes two inputs, and quitting takes one more.
  const isTooLong =
    Math.floor(inputs.length / 2) > Math.min(HOMEWORK_LIMITS.answers, HOMEWORK_LIMITS.bases / length);
  return isTooLong ? TOO_LARGE : ok(handIn);
}

function parse(json: string): HandIn | undefined {
  try {
    const [title, seed, length, numbers, name, inputs] = JSON.parse(json);
    const questions = numbers.map((number: unknown) =>
      QUESTION_TYPES.find((type) => QUESTIONS[type].number === number),
    );
    const parsed = schema.safeParse({ title, seed, length, questions, name, inputs });
    if (!parsed.success) return undefined;
    return { ...parsed.data, title: unwrap(classTitle(title ?? "")), questions: offeredBy(questions) };
  } catch {
    return undefined;
  }
}
