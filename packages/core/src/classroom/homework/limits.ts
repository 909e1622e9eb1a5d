import { KIB, MIB } from "../../limits.ts";

export const HOMEWORK_LIMITS = {
  /** The characters after `#handin=`, and the bytes that they unpack to. */
  packedCharacters: 64_000,
  unpackedBytes: 256 * KIB,
  /** These two bound the work of replaying one hand-in: its answers, and their number times the strand length. */
  answers: 2_000,
  bases: 200_000,
  /** Half as many may be set, so that the answers always fit in a hand-in's characters. */
  setBases: 100_000,
  fileBytes: 20 * MIB,
  /** What is searched inside one file's zips and mails, which may hold others. */
  innerBytes: 100 * MIB,
  depth: 3,
  worksheetQuestions: 100,
} as const;
