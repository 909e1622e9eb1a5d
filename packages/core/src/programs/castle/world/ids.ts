// Reads the ids that a world file declares, and the references to them.

import { quote } from "../../../authoring.ts";
import { printable } from "../../../text/printable.ts";
import { WORLD_LIMITS } from "../limits.ts";
import { COMMAND_WORDS, fold } from "../words.ts";
import { FatalProblem } from "./problems.ts";
import { SYMPTOM, type WorldReader } from "./reader.ts";
import { KEY_LINE, NO_SPACE_AFTER_DASH } from "./syntax-mistakes.ts";
import type { Entry } from "./yaml-tree.ts";

/** The ids of rooms, items or a room's actions, keyed by their normalised spelling. */
export type Ids = ReadonlyMap<string, Entry>;

export function readIds(
  reader: WorldReader,
  entry: Entry | undefined,
  kind: "room" | "item" | "action",
): Ids {
  const ids = new Map<string, Entry>();
  if (!entry) return ids;
  if (entry.value.kind !== "map") {
    const message = `${entry.key} must hold each ${kind} under its id. Write "ID:" on an indented line for each.`;
    reader.report("invalid_value", entry.line, message, SYMPTOM);
    return ids;
  }

  const { entries } = entry.value;
  for (const [index, member] of entries.entries()) {
    const { key: id, line } = member;
    const next = entries[index + 1];
    if (
      member.value.kind === "text" &&
      member.value.text === "" &&
      next &&
      KEY_LINE.test(`${next.key}:`) &&
      next.value.kind !== "map"
    ) {
      const message = `The lines of the ${kind} ${quote(id)} must be indented further than its id. Put two more spaces before each, from this one on.`;
      throw new FatalProblem("invalid_value", next.line, message);
    }
    const fault = faultInId(id, reader.isFormat1);
    if (fault)
      reader.report("invalid_id", line, `The id ${quote(id)} ${fault}. Rename it.`, { harmless: true });

    const first = ids.get(fold(id));
    if (first) {
      const message = `The ${kind} id ${quote(id)} is taken on line ${first.line}, ignoring case. Rename one.`;
      reader.report("duplicate_id", line, message);
    } else ids.set(fold(id), member);
  }
  return ids;
}

/** The id that an entry refers to. A misspelt one is read as the one that was meant. */
export function readReference(
  reader: WorldReader,
  entry: Entry | undefined,
  ids: Ids,
  kind: "room" | "item",
): string | undefined {
  if (entry?.value.kind === "list") {
    return reader.report(
      "invalid_value",
      entry.line,
      `${entry.key} takes one ${kind} here, not a list. Keep one.`,
    );
  }
  const text = reader.prose(entry);
  if (!entry || text === undefined) return undefined;

  const known = ids.get(fold(text));
  if (known) return known.key;

  if (/(^|\s)-\S/.test(text))
    return reader.report(
      `unknown_${kind}`,
      entry.line,
      `${NO_SPACE_AFTER_DASH} One is missing at or just below this line.`,
    );

  const near =
    reader.nearest(text, ids.keys()) ?? reader.nearest(text.replace(/^(the|an?) /i, ""), ids.keys());
  const meant = near === undefined ? undefined : ids.get(near)?.key;
  const fix =
    meant !== undefined
      ? `Did you mean ${quote(meant)}?`
      : text.includes(",")
        ? "Put square brackets around a list."
        : `Add it under ${kind}s, or use the id of one that is there.`;
  const message = `There is no ${kind} ${quote(text)}. ${fix}`;
  // "yard - loft" is two members of a list, of which the second is indented too far.
  reader.report(`unknown_${kind}`, entry.line, message, {
    harmless: meant !== undefined,
    isSymptom: text.includes(" - "),
  });
  return meant;
}

/** The ids in a list of items, each once, or undefined if there are none. */
export function readItemIds(reader: WorldReader, entry: Entry | undefined, ids: Ids): string[] | undefined {
  const items = new Set(
    reader.list(entry).flatMap((member) => readReference(reader, member, ids, "item") ?? []),
  );
  return items.size > 0 ? [...items] : undefined;
}

/** A player types ids, so each must be typeable, and mean nothing else. */
export function faultInId(id: string, isFormat1: boolean): string | undefined {
  if (id === "" || id !== printable(id).trim()) return "cannot be typed";
  if (!isFormat1 && id.length > WORLD_LIMITS.nameCharacters) return "is too long to type";
  if (/^\d+$/.test(id)) return "is all digits, and players choose exits by number";
  return COMMAND_WORDS.has(fold(id)) ? "is a command" : undefined;
}
