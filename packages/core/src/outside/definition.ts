// Checks a program's definition before it is played.

import { isEngineEvent } from "../engine/events.ts";
import type { Program } from "../engine/program.ts";
import type { CompositeSchema } from "../engine/schema.ts";
import { printable, quote } from "../text/printable.ts";
import { listed } from "../text/wording.ts";
import { checkMarks } from "./results.ts";

const FUNCTIONS = ["initial", "start", "decide", "evolve", "prompt", "view", "outcome", "describe"] as const;

const OPTIONAL_FUNCTIONS = [
  "seats",
  "scene",
  "quit",
  "allows",
  "upgrade",
  "upgradeOptions",
  "helpTopic",
  "progress",
  "retry",
  "restartFrom",
] as const;
const DATA = ["id", "title", "summary", "kind", "presets", "version", "options", "events", "setup", "help"];

export const PROGRAM_ID: RegExp = /^[a-z][a-z\d-]{0,39}$/;

/** Flags and query names that every program has. */
const RESERVED_OPTIONS = ["seed", "save", "server", "json", "help", "program", "game"];

/** Says what is wrong with a program, if anything is. */
export function findDefinitionMistake(program: Program): string | undefined {
  const { id, title, kind, version, events, help } = program;
  if (!events?.fields) return "it must be made by defineProgram.";
  if (typeof id !== "string" || !PROGRAM_ID.test(id)) {
    return 'its id must be up to 40 lower-case letters, digits and hyphens, from a letter, such as "guess".';
  }
  if (typeof title !== "string" || title.trim() === "" || title !== printable(title)) {
    return "it needs a title, on one line.";
  }
  if (kind !== "game" && kind !== "calculator") return 'its kind must be "game" or "calculator".';
  if (!Number.isInteger(version) || version < 1) return "its version must be a whole number from 1.";

  const missing = FUNCTIONS.filter((name) => typeof program[name] !== "function");
  if (missing.length > 0) return `it lacks ${listed(missing, "and")}.`;
  if (typeof help !== "object" || help === null)
    return "it has no help. Give a text under each prompt's name.";

  const invalidHelp = Object.entries(help).find(
    ([, narration]) => typeof narration !== "string" && typeof narration?.text !== "string",
  );
  if (invalidHelp) return `the help under ${quote(invalidHelp[0])} must be text.`;

  for (const [topic, text] of Object.entries(help)) {
    const mistake = typeof text === "string" ? undefined : checkMarks(text);
    if (mistake) return `the help under ${quote(topic)} ${mistake}`;
  }

  const mistyped = OPTIONAL_FUNCTIONS.find(
    (name) => !["undefined", "function"].includes(typeof program[name]),
  );
  if (mistyped) return `${mistyped} must be a function.`;
  const known = [...DATA, ...FUNCTIONS, ...OPTIONAL_FUNCTIONS];
  const unknownName = Object.keys(program).find((name) => !known.includes(name));
  if (unknownName) return `${quote(unknownName)} is no part of a program. Is it misspelt?`;

  return findEventMistake(events.fields) ?? findOptionMistake(program);
}

function findEventMistake(events: Program["events"]["fields"]): string | undefined {
  if (Object.keys(events).length === 0) return "it declares no events.";

  for (const [type, fields] of Object.entries(events)) {
    if (isEngineEvent({ type })) return `the event type ${quote(type)} is reserved for the engine.`;
    for (const [name, schema] of Object.entries(fields)) {
      if (name === "type") return `the event ${quote(type)} cannot have a field called type.`;
      if (typeof schema?.["~standard"]?.validate !== "function") {
        return `the field ${type}.${name} is not a schema. Use one such as field.integer().`;
      }
      if (isAsynchronous(schema)) {
        return `the schema of ${type}.${name} validates by promise, as Yup's do. Use one that answers at once, such as field.integer() or Zod's.`;
      }
    }
  }
  return undefined;
}

/** Zod also returns a promise for a value that makes it throw, so one promise alone proves nothing. */
function isAsynchronous(schema: CompositeSchema): boolean {
  if (schema.parts) return schema.parts.some(isAsynchronous);
  return [undefined, "", 0, true, [], {}].every((probe) => {
    try {
      const result = schema["~standard"].validate(probe);
      return result instanceof Promise && Boolean(result.catch(() => {}));
    } catch {
      return false;
    }
  });
}

function findOptionMistake({ options }: Program): string | undefined {
  const seen = new Map<string, string>();
  for (const [name, option] of Object.entries(options.shape)) {
    if (!/^[a-z][a-zA-Z\d]*$/.test(name)) return `the option ${quote(name)} needs a name in camelCase.`;
    // On a command line, --no-hints would switch off an option called hints.
    if (RESERVED_OPTIONS.includes(name) || name in Object.prototype || /^no[A-Z]/.test(name)) {
      return `the option name ${quote(name)} is reserved.`;
    }

    const duplicate = seen.get(name.toLowerCase());
    if (duplicate) return `the options ${duplicate} and ${name} differ only in letter case.`;
    seen.set(name.toLowerCase(), name);

    if (!option?.jsonSchema) return `the option ${name} must be made by integerOption or one of its kind.`;
    const fallback = option.safeParse(undefined);
    if (!fallback.success) return `the default of the option ${name} ${fallback.error.issues[0]?.message}.`;
  }
  return undefined;
}
