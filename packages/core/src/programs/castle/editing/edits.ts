// What the forms can do to a world file. Each edit changes only the part of the text that it concerns.

import { fail, ok, type Result } from "../../../authoring.ts";
import { fold, normalizeName } from "../words.ts";
import { WORLD_FORMAT } from "../world/definition.ts";
import { faultInId } from "../world/ids.ts";
import type { Path } from "../world/problems.ts";
import { readWorld } from "../world/read.ts";
import type { Ending, World } from "../world/world.ts";
import { openDraft, readDraft, referencesTo } from "./draft.ts";
import type { Value } from "./print.ts";
import {
  editEach,
  hasComment,
  insertValue,
  removeValue,
  setValue,
  valueAt,
  withoutAliases,
} from "./yaml-edits.ts";

/** A path is the world's own, in which every list is a list and every exit has keys, however the file shortens them. */
export type Edit =
  | { type: "set"; path: Path; value: string | number | true | undefined }
  /** Sets what meets a player who lacks an exit's items, in place of any other barrier. */
  | { type: "setBarrier"; path: Path; barrier: { locked?: string; otherwise?: string; hidden?: true } }
  /** Adds an item to a list of them, or takes it out. */
  | { type: "toggleItem"; path: Path; item: string; isListed: boolean }
  /** Removes an exit, an action, a conditional text or a death. */
  | { type: "remove"; path: Path }
  | { type: "addRoom"; name: string; from: string; hasWayBack: boolean; ending?: Ending | undefined }
  /** Makes an item or a hidden fact, and adds it to the list at `path`, if that is given. */
  | { type: "addItem"; name: string; isHidden: boolean; path?: Path | undefined }
  | { type: "setHidden"; id: string; isHidden: boolean }
  | { type: "addExit"; from: string; to: string }
  | { type: "addAction"; room: string; label: string }
  /** Adds a conditional text before the last of a room's `text` or `again`. */
  | { type: "addVariant"; path: Path }
  /** Swaps a conditional text with the one above it. */
  | { type: "moveUp"; path: Path }
  | { type: "addDeath"; text: string }
  | { type: "delete"; kind: "rooms" | "items"; id: string };

/** The edited text, and the id of anything new. An edit that would break the file is refused. */
export function applyEdit(text: string, edit: Edit): Result<{ text: string; id: string }> {
  const before = openDraft(text);
  if (!before.ok) return before;
  if (edit.type === "delete" && edit.kind === "rooms" && edit.id === before.value.world.start) {
    return fail("invalid_input", "The game starts in this room. Choose another start before deleting it.");
  }

  const source = withoutAliases(before.value.source);
  const { world } = before.value;
  const id = newId(world, "name" in edit ? edit.name : "label" in edit ? edit.label : "");
  const isFormat1 = Number(valueAt(source, ["format"])) === 1;
  let edited = perform(source, world, edit, id);
  if (
    isFormat1 &&
    readWorld(edited).problems.some(({ code }) => code === "older_format" || code === "limit_exceeded")
  ) {
    edited = setValue(edited, ["format"], WORLD_FORMAT);
  }
  const after = readDraft(edited);
  return after.ok
    ? ok({ text: edited, id })
    : fail("invalid_input", `That change was not made. ${after.error.message}`);
}

/** Applies an edit at each of some paths within rooms. Later ones go first, so that earlier indexes stay right. */
function editAll(source: string, paths: Path[], edit: (source: string, path: Path) => string): string {
  const rooms = new Set(paths.map((path) => path[1] as string));
  return editEach(source, "rooms", rooms, (room, id) =>
    paths.filter((path) => path[1] === id).reduceRight(edit, room),
  );
}

function perform(source: string, world: World, edit: Edit, id: string): string {
  switch (edit.type) {
    case "set":
      return set(source, edit.path, edit.value);
    case "setBarrier":
      return (["locked", "otherwise", "hidden"] as const).reduce(
        (text, key) => set(text, [...edit.path, key], edit.barrier[key]),
        source,
      );
    case "toggleItem":
      return edit.isListed ? add(source, edit.path, edit.item) : withoutItem(source, edit.path, edit.item);
    case "remove":
      return remove(source, edit.path);
    case "addRoom": {
      const { name, from, hasWayBack, ending } = edit;
      const room = { name, text: "", ...(ending ? { ending } : hasWayBack && { exits: [from] }) };
      return add(setValue(source, ["rooms", id], room), ["rooms", from, "exits"], id);
    }
    case "addItem": {
      const made = setValue(source, ["items", id], {
        name: edit.name,
        ...(edit.isHidden && { hidden: true }),
      });
      return edit.path ? add(made, edit.path, id) : made;
    }
    case "setHidden": {
      // Only a hidden fact may go without a name.
      const name = valueAt(source, ["items", edit.id, "name"]) || edit.id;
      const named = edit.isHidden ? source : setValue(source, ["items", edit.id, "name"], name);
      return set(named, ["items", edit.id, "hidden"], edit.isHidden || undefined);
    }
    case "addExit":
      return add(source, ["rooms", edit.from, "exits"], edit.to);
    case "addAction":
      return setValue(source, ["rooms", edit.room, "actions", id], { label: edit.label });
    case "addVariant": {
      const texts = valueAt(source, edit.path) ?? "";
      if (Array.isArray(texts)) return insertValue(source, edit.path, { text: "" }, texts.length - 1);
      return setValue(source, edit.path, [{ text: "" }, { text: texts }]);
    }
    case "moveUp": {
      const [list, index] = [edit.path.slice(0, -1), edit.path.at(-1) as number];
      return removeValue(insertValue(source, list, valueAt(source, edit.path) ?? "", index - 1), [
        ...list,
        index + 1,
      ]);
    }
    case "addDeath":
      return add(source, ["deaths"], edit.text);
    case "delete": {
      const paths = referencesTo(world, edit.kind, edit.id).map(({ path }) => path);
      const cleared = editAll(source, paths, (text, path) => {
        // A text that needs the item could never be read again.
        if (path.at(-1) === "if") return remove(text, path.slice(0, -1));
        if (edit.kind === "items") return withoutItem(text, path, edit.id);
        return path.at(-1) === "otherwise" ? set(text, path, undefined) : remove(text, path);
      });
      return removeValue(cleared, [edit.kind, edit.id]);
    }
  }
}

/** A key that is cleared stays, blank, if it has a comment or may be typed in again. A blank key counts as absent. */
function set(source: string, path: Path, value: string | number | true | undefined): string {
  // Clearing what is not there must not write out an exit's short form.
  const isOptional = typeof path.at(-1) === "string" && path.at(-1) !== "text";
  if (
    (value === undefined || value === "") &&
    isOptional &&
    valueAt(source, shortened(source, path)) === undefined
  )
    return source;
  const expanded = expand(source, path);
  return value === undefined && !hasComment(expanded, path)
    ? removeValue(expanded, path)
    : setValue(expanded, path, value ?? "");
}

function add(source: string, path: Path, value: Value): string {
  const expanded = expand(source, path);
  const list = valueAt(expanded, path);
  return Array.isArray(list)
    ? insertValue(expanded, path, value)
    : setValue(expanded, path, list === undefined ? [value] : [list, value]);
}

function remove(source: string, path: Path): string {
  const list = path.slice(0, -1);
  const removed = removeValue(expand(source, path), path);
  const isProse = list.length === 3 && (list[2] === "text" || list[2] === "again");
  const [only, another] = isProse ? (valueAt(removed, list) as (string | { text?: string })[]) : [];
  if (only === undefined) return removed;
  // A list of texts must hold one with keys, or it would be read as a text in brackets.
  return another === undefined
    ? setValue(removed, list, typeof only === "string" ? only : (only.text ?? ""))
    : expand(removed, [...list, 0, "text"]);
}

/** An emptied list stays, so that a lock keeps its text while another item is chosen for it. */
function withoutItem(source: string, path: Path, item: string): string {
  const expanded = expand(source, [...path, 0]);
  const list = valueAt(expanded, path) as string[];
  return list.reduceRight(
    (text, id, index) => (fold(id.trim()) === fold(item) ? removeValue(text, [...path, index]) : text),
    expanded,
  );
}

/** The path in the file, which lacks the index of a list of one that has no brackets. */
function shortened(source: string, path: Path): Path {
  return path.reduce<Path>(
    (found, step) =>
      typeof step === "number" && !Array.isArray(valueAt(source, found)) ? found : found.concat(step),
    [],
  );
}

/** Writes out the short forms along a path: a list of one without brackets, and an exit or a text without keys. */
function expand(source: string, path: Path): string {
  return path.reduce<string>((text, step, depth) => {
    const parent = path.slice(0, depth);
    if (typeof step !== "number" && typeof path[depth - 1] !== "number") return text;
    const value = valueAt(text, parent) ?? "";
    if (typeof step === "number") return Array.isArray(value) ? text : setValue(text, parent, [value]);
    return typeof value === "object"
      ? text
      : setValue(text, parent, { [path[depth - 2] === "exits" ? "to" : "text"]: value });
  }, source);
}

/** An id made from a name, and unlike any other in the world. */
function newId(world: World, name: string): string {
  const parts = [...world.items, ...world.rooms, ...world.rooms.flatMap(({ actions = [] }) => actions)];
  const taken = new Set(parts.map(({ id }) => fold(id)));
  const stem = stemOf(name) ?? "new";
  let id = stem;
  for (let copy = 2; taken.has(fold(id)) || faultInId(id, false); copy++) id = `${stem}-${copy}`;
  return id;
}

function stemOf(name: string): string | undefined {
  return normalizeName(name)
    .normalize()
    .replace(/^(the|an?) /, "")
    .replaceAll("'", "")
    .match(/[\p{L}\p{M}\d]{1,20}/gu)
    ?.slice(0, 3)
    .join("-");
}
