// A hand-in is stored data: every later release must read both versions as they are written here.
//
// A code is its version's prefix, the length of the data as four digits in base 36, the data, and the letter z. The
// length says where a wrapped link ends. The data is a JSON array packed with zlib, whose checksum shows any damage.
//
//   Prefix      Data       Array
//   1           base64url  [title, seed, length, questions, name, inputs]
//   parlorhw2   base32     [title, seed, length, questions, name, inputs, each, mistake, homework's id]
//
// Questions are given by their numbers. Version 1 has those and the inputs as arrays. To be shorter, version 2
// has the numbers as one text of digits, and joins the inputs with semicolons, which no accepted input holds.

import { deflateText, inflateText } from "../../compute/packed-text.ts";
import { fieldsSchema } from "../../engine/events.ts";
import * as field from "../../engine/fields.ts";
import { KIB, overLimit } from "../../limits.ts";
import {
  DIAGNOSES,
  type Homework,
  homeworkOfGame,
  QUESTION_TYPES,
  QUESTIONS,
  QUIZ_LIMITS,
} from "../../programs/quiz/index.ts";
import { fail, ok, type Result, unwrap } from "../../result.ts";
import { grouped } from "../../text/wording.ts";
import { classTitle } from "../rules.ts";
import { HOMEWORK_LIMITS } from "./limits.ts";

/** A code is found by these letters, whatever a mail filter has made of the link before them. */
export const CODE_MARK = "parlorhw";
const LENGTH_DIGITS = 4;
const START = new RegExp(`^(${CODE_MARK})?(\\d)([a-z\\d]{${LENGTH_DIGITS}})`, "i");

export const DAMAGED: Result<never> = fail(
  "invalid_link",
  "This hand-in is cut short or damaged. Ask for it again, or for its download.",
);
const TOO_LARGE = overLimit(
  `A hand-in is limited to ${grouped(HOMEWORK_LIMITS.packedCharacters)} characters, ${HOMEWORK_LIMITS.unpackedBytes / KIB} KiB unpacked, ` +
    `${grouped(HOMEWORK_LIMITS.answers)} answers, and ${grouped(HOMEWORK_LIMITS.bases)} bases in all its strands.`,
);

/** What a student did. It has no score, since marking replays the inputs. */
export interface HandIn {
  homework: Homework;
  seed: string;
  name: string;
  inputs: string[];
}

const schema = fieldsSchema({
  seed: field.text(),
  length: field.integer(1, QUIZ_LIMITS.bases),
  questions: field.list(field.oneOf(...QUESTION_TYPES)),
  name: field.text(),
  inputs: field.list(field.text()),
  each: field.optional(field.integer(1, QUIZ_LIMITS.each)),
  mistake: field.optional(field.oneOf(...DIAGNOSES)),
  homework: field.optional(field.text()),
});

/** The link that hands in a code, on the Parlor whose home page is `site`. */
export function linkTo(code: string, site: string): string {
  return `${site.replace(/\/$/, "")}/homework#handin=${code}`;
}

export function writeHandIn({ homework, seed, name, inputs }: HandIn): string {
  const { title, length, questions, each, mistake, id } = homework;
  const numbers = questions.map((type) => QUESTIONS[type].number).join("");
  const data = deflateText(
    JSON.stringify([title, seed, length, numbers, name, inputs.join(";"), each, mistake, id]),
    32,
  );
  return `${CODE_MARK}2${data.length.toString(36).padStart(LENGTH_DIGITS, "0")}${data}z`;
}

/** How many characters a code has, judging by its start. Until the start is whole, that is the start's own length. */
export function codeLength(start: string): number {
  const [prefix, , , digits = ""] = START.exec(start) ?? [];
  return prefix ? prefix.length + Number.parseInt(digits, 36) + 1 : CODE_MARK.length + 1 + LENGTH_DIGITS;
}

export function readHandIn(code: string): Result<HandIn> {
  const [prefix, mark, version] = START.exec(code) ?? [];
  if (prefix && version !== (mark ? "2" : "1"))
    return fail(
      "newer_save",
      "This hand-in is damaged, or is from a newer Parlor. Reload, or upgrade Parlor.",
    );
  if (code.length > HOMEWORK_LIMITS.packedCharacters) return TOO_LARGE;
  if (!prefix || code.length !== codeLength(code)) return DAMAGED;
  const json = inflateText(code.slice(prefix.length, -1), HOMEWORK_LIMITS.unpackedBytes, mark ? 32 : 64);
  if (typeof json !== "string") return json.isTooLarge ? TOO_LARGE : DAMAGED;

  const handIn = parse(json);
  if (!handIn) return DAMAGED;
  // An answer takes two inputs, and quitting takes one more.
  const answers = Math.floor(handIn.inputs.length / 2);
  const isTooLong =
    answers > Math.min(HOMEWORK_LIMITS.answers, HOMEWORK_LIMITS.bases / handIn.homework.length);
  return isTooLong ? TOO_LARGE : ok(handIn);
}

function parse(json: string): HandIn | undefined {
  try {
    const fields = JSON.parse(json).map((value: unknown) => value ?? undefined);
    const [title, seed, length, numbers, name, packed, each, mistake, homework] = fields;
    const inputs = Array.isArray(packed) ? packed : (packed.match(/[^;]+/g) ?? []);
    const questions = [...numbers].map((number) =>
      QUESTION_TYPES.find((type) => QUESTIONS[type].number === Number(number)),
    );
    const parsed = schema.safeParse({ seed, length, questions, name, inputs, each, mistake, homework });
    if (!parsed.success) return undefined;
    const options = { ...parsed.data, title: unwrap(classTitle(title)) ?? undefined };
    return { homework: homeworkOfGame(seed, options), seed, name, inputs };
  } catch {
    return undefined;
  }
}
