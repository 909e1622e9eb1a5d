// Reads a tree against the definition, and carries on past each mistake so that all are reported at once.
import { closestMatch } from "leven";
import * as z from "zod/mini";
import { isInteger } from "../../../text/integer.ts";
import { printable, printableLines, quote } from "../../../text/printable.ts";
import { listed } from "../../../text/wording.ts";
import { COMMAND_WORDS, fold } from "../words.ts";
import { error, type Problem, warning } from "./problems.ts";
import type { Entry, Tree } from "./yaml-tree.ts";

/** Spelling is compared for so many problems, and words so long, to keep a hostile file cheap. */
const GUESSES = { problems: 100, letters: 40 };

/** The keys that hold no part of the castle's layout. */
const WORDING = new Set(["format", "title", "name", "text", "again", "locked", "deaths"]);

export type Fields<Definition extends z.ZodMiniObject> = Partial<Record<keyof Definition["shape"], Entry>>;

/** The ids of rooms or of items, each under its folded spelling. */
export type Ids = ReadonlyMap<string, Entry>;

interface Surroundings {
  keys: string[];
  unused: string[];
  owner: string;
  hasBraces: boolean;
}

export class Form {
  readonly problems: Problem[] = [];
  /** False once a mistake leaves the layout in doubt, when a search would only report its echoes. */
  isLayoutKnown = true;

  report(code: string, line: number, message: string, { harmless = false } = {}): undefined {
    this.problems.push(error(code, line, message));
    this.isLayoutKnown &&= harmless;
  }

  warn(code: string, line: number, message: string): void {
    this.problems.push(warning(code, line, message));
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
      this.report("invalid_value", line, `${owner} must be a set of keys. Give it ${wanted}.`);
      return {};
    }

    const unused = keys.filter((key) => !value.entries.some((entry) => entry.key === key));
    const found = new Map<string, Entry>();
    for (const entry of value.entries) {
      const key = keys.includes(entry.key)
        ? entry.key
        : this.#meantKey(entry, { keys, unused, owner, hasBraces: value.hasBraces });
      if (key === undefined) continue;

      const first = found.get(key);
      if (!first) found.set(key, { ...entry, key });
      else
        this.report("duplicate_key", entry.line, `${owner} has ${key} on line ${first.line} too. Keep one.`);
    }

    const given = new Map([...found].filter(([, entry]) => !isEmpty(entry.value)));
    for (const key of required.filter((candidate) => !given.has(candidate))) {
      const message = `${owner} has no ${key}. Add "${key}: ${key === "format" ? 1 : "…"}".`;
      this.report("missing_key", found.get(key)?.line ?? line, message, { harmless: WORDING.has(key) });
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

  /** Text that may run to paragraphs. */
  prose(entry: Entry | undefined): string | undefined {
    if (!entry) return undefined;

    const { value } = entry;
    // A comment that is meant as one has a space after its #.
    if (value.kind === "text" && WORDING.has(entry.key) && /^\S/.test(value.comment ?? "")) {
      this.warn(
        "text_cut_short",
        value.line,
        "This text stops at its #. To keep the rest, put it all in quotes.",
      );
    }

    const text = value.kind === "text" ? printableLines(value.text).trim() : "";
    if (text !== "") return text;

    const message = `${entry.key} must be text. If it holds a colon or starts with a bracket, put it in quotes.`;
    return this.report("invalid_value", entry.line, message, { harmless: WORDING.has(entry.key) });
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

  ids(entry: Entry | undefined, kind: "room" | "item"): Ids {
    const ids = new Map<string, Entry>();
    if (!entry) return ids;
    if (entry.value.kind !== "map") {
      const message = `${entry.key} must hold each ${kind} under its id. Write "ID:" on an indented line for each.`;
      this.report("invalid_value", entry.line, message);
      return ids;
    }

    for (const member of entry.value.entries) {
      const { key: id, line } = member;
      const fault = faultInId(id);
      if (fault)
        this.report("invalid_id", line, `The id ${quote(id)} ${fault}. Rename it.`, { harmless: true });

      const first = ids.get(fold(id));
      if (first) {
        const message = `The ${kind} id ${quote(id)} is taken on line ${first.line}, ignoring case. Rename one.`;
        this.report("duplicate_id", line, message);
      } else ids.set(fold(id), member);
    }
    return ids;
  }

  /** The id that an entry refers to. A misspelt one is read as the one that was meant. */
  reference(entry: Entry | undefined, ids: Ids, kind: "room" | "item"): string | undefined {
    if (entry?.value.kind === "list") {
      return this.report(
        "invalid_value",
        entry.line,
        `${entry.key} takes one ${kind} here, not a list. Keep one.`,
      );
    }
    const text = this.prose(entry);
    if (!entry || text === undefined) return undefined;

    const known = ids.get(fold(text));
    if (known) return known.key;

    const near =
      this.#nearest(text, ids.keys()) ?? this.#nearest(text.replace(/^(the|an?) /i, ""), ids.keys());
    const meant = near === undefined ? undefined : ids.get(near)?.key;
    const fix =
      meant !== undefined
        ? `Did you mean ${quote(meant)}?`
        : text.includes(",")
          ? "Put square brackets around a list."
          : `Add it under ${kind}s, or use the id of one that is there.`;
    const message = `There is no ${kind} ${quote(text)}. ${fix}`;
    this.report(`unknown_${kind}`, entry.line, message, { harmless: meant !== undefined });
    return meant;
  }

  #meantKey(entry: Entry, { keys, unused, owner, hasBraces }: Surroundings): string | undefined {
    const meant = this.#nearest(entry.key, unused);
    const fix = meant
      ? `Did you mean ${meant}?`
      : hasBraces && isEmpty(entry.value)
        ? "If this is part of a text with a comma, put the whole text in quotes."
        : `Check its indentation, or use one of ${listed(keys, "and")}.`;
    const message = `${owner} has an unknown key, ${quote(entry.key)}. ${fix}`;
    this.report("unknown_key", entry.line, message, { harmless: meant !== undefined });
    return meant;
  }

  #nearest(word: string, candidates: Iterable<string>): string | undefined {
    if (this.problems.length > GUESSES.problems || word.length > GUESSES.letters) return undefined;
    return closestMatch(fold(word), [...candidates], {
      maxDistance: Math.min(Math.ceil(word.length / 3), 3),
    });
  }
}

function isEmpty(tree: Tree): boolean {
  return tree.kind === "text" && tree.text.trim() === "";
}

/** A player types ids, so each must be typeable, and mean nothing else. */
function faultInId(id: string): string | undefined {
  if (id === "" || id !== printable(id).trim()) return "cannot be typed";
  if (/^\d+$/.test(id)) return "is all digits, and players choose exits by number";
  return COMMAND_WORDS.has(fold(id)) ? "is a command" : undefined;
}
