// Reads a tree against the definition, and carries on past each mistake so that all are reported at once.

import { closestMatch } from "leven";
import * as z from "zod/mini";
import { isInteger, listed, quote } from "../../../authoring.ts";
import { printableLines } from "../../../text/printable.ts";
import { fold } from "../words.ts";
import { FORMAT_2_KEYS, WORLD_FORMAT } from "./definition.ts";
import { type CheckerProblem, error, FatalProblem, type LocatedProblem, TEXT_CUT_SHORT } from "./problems.ts";
import { QUOTE_IT } from "./syntax-mistakes.ts";
import type { Entry, Tree } from "./yaml-tree.ts";

/** Spelling suggestions stop at this many problems and letters, so that a hostile file stays cheap. */
const GUESSES = { problems: 100, letters: 40 };

const PROSE = new Set(["text", "again", "locked", "deaths", "closing"]);
/** The keys that do not affect the rooms and exits. */
const WORDING = new Set([...PROSE, "format", "title", "name", "label"]);

/** Reading stops at so many errors, since a file of nothing else can have 100,000. */
const MAX_ERRORS = 500;

export const SYMPTOM = { isSymptom: true };

export type Fields<Definition extends z.ZodMiniObject> = Partial<Record<keyof Definition["shape"], Entry>>;

interface KeyContext {
  keys: string[];
  unused: string[];
  owner: string;
  hasBraces: boolean;
}

export class WorldReader {
  readonly problems: LocatedProblem[] = [];
  /** The problems that a wrong indent nearby could cause. */
  readonly symptoms: CheckerProblem[] = [];
  /** False once a mistake makes the rooms and exits uncertain. A search would then report false errors. */
  isLayoutKnown = true;
  readonly isFormat1: boolean;
  #errors = 0;

  constructor(isFormat1: boolean) {
    this.isFormat1 = isFormat1;
  }

  report(
    code: string,
    line: number,
    message: string,
    { harmless = false, isSymptom = false, isBlank = false } = {},
  ): undefined {
    if (this.#errors++ === MAX_ERRORS) {
      throw new FatalProblem(
        "limit_exceeded",
        line,
        `Reading stopped here, after ${MAX_ERRORS} errors. Mend those first.`,
      );
    }
    const problem = { ...error(code, line, message), ...(isBlank && { isBlank }) };
    this.problems.push(problem);
    if (isSymptom) this.symptoms.push(problem);
    this.isLayoutKnown &&= harmless;
  }

  requireFormat2(line: number, feature: string): void {
    if (!this.isFormat1) return;
    const message = `${feature} needs format 2. Raise the format: change "format: 1" to "format: 2".`;
    this.report("older_format", line, message, { harmless: true });
  }

  /** The rest of the world is still read as it is written. */
  reportCutShort(line: number, message: string): void {
    this.problems.push(error(TEXT_CUT_SHORT, line, message));
  }

  /** A map's entries by key. A misspelt key is read as the one that was meant, and an empty one as absent. */
  fields<Definition extends z.ZodMiniObject>(
    { line, value }: Pick<Entry, "line" | "value">,
    { shape }: Definition,
    owner: string,
  ): Fields<Definition> {
    const keys = Object.keys(shape);
    const required = keys.filter((key) => !(shape[key] instanceof z.ZodMiniOptional));
    if (value.kind !== "map") {
      const wanted = listed(
        required.map((key) => `"${key}: …"`),
        "and",
      );
      this.report("invalid_value", line, `${owner} must be a set of keys. Give it ${wanted}.`, SYMPTOM);
      return {};
    }

    const unused = keys.filter((key) => !value.entries.some((entry) => entry.key === key));
    const found = new Map<string, Entry>();
    for (const entry of value.entries) {
      const key = keys.includes(entry.key)
        ? entry.key
        : this.#meantKey(entry, { keys, unused, owner, hasBraces: value.hasBraces });
      if (key === undefined) continue;
      if (FORMAT_2_KEYS.has(key)) this.requireFormat2(entry.line, `The key ${key}`);

      const first = found.get(key);
      if (!first) found.set(key, { ...entry, key });
      else
        this.report(
          "duplicate_key",
          entry.line,
          `${owner} has ${key} on line ${first.line} too. Keep one.`,
          SYMPTOM,
        );
    }

    const given = new Map([...found].filter(([, entry]) => !isEmpty(entry.value)));
    for (const key of required.filter((candidate) => !given.has(candidate))) {
      const message = `${owner} has no ${key}. Add "${key}: ${key === "format" ? WORLD_FORMAT : "…"}".`;
      this.report("missing_key", found.get(key)?.line ?? line, message, {
        harmless: WORDING.has(key),
        isBlank: WORDING.has(key) && key !== "format",
      });
    }
    return Object.fromEntries(given) as Fields<Definition>;
  }

  /** A number or a fixed word, as the definition allows it. */
  value<Value>(entry: Entry | undefined, definition: z.ZodMiniType<Value>): Value | undefined {
    const text = this.line(entry);
    if (!entry || text === undefined) return undefined;

    const parsed = definition.safeParse(isInteger(text) ? Number(text) : text);
    if (parsed.success) return parsed.data;

    const message = `${entry.key} is ${quote(text)}, but ${parsed.error.issues[0]?.message}. Change it.`;
    return this.report("invalid_value", entry.line, message, { harmless: entry.key !== "ending" });
  }

  /** Returns undefined for false, so that saves can omit it. */
  flag(entry: Entry | undefined): true | undefined {
    const text = this.line(entry);
    if (!entry || text === undefined || /^(false|no)$/i.test(text)) return undefined;
    if (/^(true|yes)$/i.test(text)) return true;
    return this.report(
      "invalid_value",
      entry.line,
      `${entry.key} is ${quote(text)}, but must be true or false. Change it.`,
    );
  }

  /** Text that may run to paragraphs. */
  prose(entry: Entry | undefined): string | undefined {
    if (!entry) return undefined;

    const { value } = entry;
    if (value.kind === "text" && value.loss && (value.loss.isOnlyInProse ? PROSE : WORDING).has(entry.key)) {
      const { line, mark, isOnlyInProse } = value.loss;
      const lost =
        mark === "#" ? "everything from its # to the end of the line" : `the word that starts with ${mark}`;
      const ifComment = isOnlyInProse ? "If that is a comment, end the sentence before it. " : "";
      this.reportCutShort(line, `This text loses ${lost}. ${ifComment}To keep it, ${QUOTE_IT}`);
    }

    const text = value.kind === "text" ? printableLines(value.text).trim() : "";
    if (text !== "") return text;

    const isBlank = value.kind === "text" && WORDING.has(entry.key);
    const message = `${entry.key} must be text. If it holds a colon or starts with a bracket, ${QUOTE_IT}`;
    return this.report("invalid_value", entry.line, message, {
      harmless: WORDING.has(entry.key),
      isSymptom: !isBlank,
      isBlank,
    });
  }

  /** Text on one line, such as a name. */
  line(entry: Entry | undefined): string | undefined {
    return this.prose(entry)?.replace(/\s+/g, " ");
  }

  /** A list's members, each under the list's key. One member needs no brackets. */
  list(entry: Entry | undefined): Entry[] {
    if (entry?.value.kind !== "list") return entry ? [entry] : [];
    return entry.value.members.map((value) => ({ key: entry.key, line: value.line, value }));
  }

  #meantKey(entry: Entry, { keys, unused, owner, hasBraces }: KeyContext): string | undefined {
    const meant = this.nearest(entry.key, unused);
    const fix = meant
      ? `Did you mean ${meant}?`
      : hasBraces && isEmpty(entry.value)
        ? `If this is part of a text with a comma, ${QUOTE_IT}`
        : `Check its indentation, or use one of ${listed(keys, "and")}.`;
    const message = `${owner} has an unknown key, ${quote(entry.key)}. ${fix}`;
    this.report("unknown_key", entry.line, message, { harmless: meant !== undefined, ...SYMPTOM });
    return meant;
  }

  /** The candidate that a word is a misspelling of, if any. */
  nearest(word: string, candidates: Iterable<string>): string | undefined {
    if (this.problems.length > GUESSES.problems || word.length > GUESSES.letters) return undefined;
    return closestMatch(fold(word), [...candidates], {
      maxDistance: Math.min(Math.ceil(word.length / 3), 3),
    });
  }
}

function isEmpty(tree: Tree): boolean {
  return tree.kind === "text" && tree.text.trim() === "";
}
