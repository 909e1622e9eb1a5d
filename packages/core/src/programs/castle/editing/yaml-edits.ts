// Changes one value of a YAML text by replacing only its characters. Printing the whole document again would
// refold the author's texts and move their comments.
import {
  isMap,
  isPair,
  isScalar,
  isSeq,
  type Pair,
  type ParsedNode,
  type Scalar,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { Path } from "../world/problems.ts";
import { parseDocument } from "../world/yaml-document.ts";
import { afterColon, inline, type Value } from "./print.ts";

type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;
type Member = Pair<ParsedNode, ParsedNode | null> | ParsedNode;

/** The place that a path names. `index` is -1 if the collection has nothing there. */
interface Slot {
  parent: Collection;
  index: number;
}

/** The value at a path, in which every scalar is text. Undefined if there is none, or if it is blank. */
export function valueAt(source: string, path: Path): Value | undefined {
  const node = nodeAt(source, path);
  return node && (!isScalar(node) || node.source.trim() !== "") ? node.toJSON() : undefined;
}

/** Sets a key of a map, or an existing member of a list. A map that is missing on the way is created. */
export function setValue(source: string, path: Path, value: Value): string {
  const slot = slotAt(source, path);
  const key = path.at(-1) as string;
  if (!slot) return setValue(source, path.slice(0, -1), { [key]: value });

  const { parent, index } = slot;
  const member = parent.items[index];
  const column = columnOf(source, parent);
  const isFlow = parent.flow === true;
  if (!member)
    return append(
      source,
      parent,
      `${inline(key, isFlow)}:${isFlow ? ` ${inline(value, true)}` : afterColon(value, column)}`,
    );

  const old = nodeOf(member);
  const end = endOf(source, member);
  // The comment on the first line of a long text lies within the characters that are replaced.
  const comment = isScalar(old) && old.type?.startsWith("BLOCK") && old.comment ? ` #${old.comment}` : "";
  // Comments above the old value, and the one after it, go on the first line of the new.
  const above = isPair(member)
    ? (source.slice(member.key.range[1], old?.range[0]).match(/#[^\n]*/g) ?? [])
    : [];
  // A comment after an unfinished sentence would look like the rest of it, so such a text gets quotes.
  const isCommented = comment !== "" || above.length > 0 || /^\s*#/.test(source.slice(end, end + 200));
  const quoted = isCommented && typeof value === "string" && !/[.!?]$/.test(value) && JSON.stringify(value);
  if (!isPair(member))
    return splice(source, member.range[0], end, (quoted || inline(value, isFlow)) + comment);

  const keyEnd = member.key.range[1];
  if (isFlow) return splice(source, keyEnd, end, `: ${quoted || inline(value, true)}`);
  const lineEnd = endOfLine(source, end);
  const comments = above.map((text) => ` ${text}`).join("") + comment + source.slice(end, lineEnd);
  const written = quoted ? ` ${quoted}` : afterColon(value, column);
  return splice(source, keyEnd, lineEnd, `:${written.replace(/(?=\n)|$/, () => comments)}`);
}

/** Adds a member to an existing list: before the one at `index`, or else at the end. */
export function insertValue(source: string, path: Path, value: Value, index?: number): string {
  const list = nodeAt(source, path) as YAMLSeq.Parsed;
  const text = list.flow ? inline(value, true) : `- ${inline(value, false)}`;
  if (index === undefined) return append(source, list, text);
  const start = startOf(source, { parent: list, index });
  return splice(source, start, start, text + (list.flow ? ", " : `\n${" ".repeat(columnOf(source, list))}`));
}

/** Removes a key or a member, with the comments on its lines. */
export function removeValue(source: string, path: Path): string {
  const slot = slotAt(source, path);
  const member = slot?.parent.items[slot.index];
  if (!slot || !member) return source;
  const { parent, index } = slot;
  if (parent.items.length === 1) return setValue(source, path.slice(0, -1), isSeq(parent) ? [] : "");

  const start = startOf(source, slot);
  const end = endOf(source, member);
  const lineStart = source.lastIndexOf("\n", start);
  const startsLine = source.slice(lineStart + 1, start).trim() === "";
  if (!parent.flow && startsLine) return splice(source, lineStart, endOfLine(source, end), "");
  const isLast = index === parent.items.length - 1;
  const [from, to] = isLast
    ? [endOf(source, parent.items[index - 1] as Member), start]
    : [end, startOf(source, { parent, index: index + 1 })];
  // Any comments between this member and its neighbour stay, and only the comma goes.
  const gap = source.slice(from, to);
  const kept = gap.includes("#") ? gap.replace(/^((?:[^#,]|#[^\n]*\n)*),/, "$1") : "";
  return isLast ? splice(source, from, end, kept) : splice(source, start, to, kept);
}

export function hasComment(source: string, path: Path): boolean {
  return Boolean(nodeAt(source, path)?.comment);
}

/** Writes out each alias as the value that it stands for, so that an edit to one place changes no other. */
export function withoutAliases(source: string): string {
  const { document } = parse(source);
  const edits: [start: number, end: number, text: string][] = [];
  visit(document, {
    Alias(_, alias) {
      const [start, end] = alias.range as [number, number, number];
      edits.push([start, end, inline(alias.toJS(document, { maxAliasCount: -1 }), true)]);
    },
  });
  return edits.reduceRight((text, edit) => splice(text, ...edit), source);
}

/**
 * Edits some members of a map at the top level, such as `rooms`, each as a small document that holds only it.
 * Editing them in the whole text would parse all of it again for every change.
 */
export function editEach(
  source: string,
  key: string,
  ids: ReadonlySet<string>,
  edit: (source: string, id: string) => string,
): string {
  const map = nodeAt(source, [key]) as YAMLMap.Parsed;
  const members = map.items.map((member, index) => ({
    member,
    id: (member.key as Scalar.Parsed).source,
    start: startOf(source, { parent: map, index }),
  }));
  const [before, after] = map.flow
    ? [`{ ${key}: { `, "\n} }"]
    : [`${key}:\n${" ".repeat(columnOf(source, map))}`, "\n"];
  return members.reduceRight((text, { member, id, start }) => {
    if (!ids.has(id)) return text;
    const end = map.flow ? endOf(source, member) : endOfLine(source, endOf(source, member));
    return splice(
      text,
      start,
      end,
      edit(before + source.slice(start, end) + after, id).slice(before.length, -after.length),
    );
  }, source);
}

let latest: ReturnType<typeof parseDocument> | undefined;

/** One edit looks at the same text many times, so the latest parse is kept. */
function parse(source: string): ReturnType<typeof parseDocument> {
  if (latest?.source !== source) latest = parseDocument(source);
  return latest;
}

/** Quotes each plain text that a # cuts short on one of these lines, together with the rest of its line. */
export function withWholeTexts(source: string, lines: number[]): string {
  const { document, lineAt } = parse(source);
  const edits: [start: number, end: number, text: string][] = [];
  visit(document, {
    Scalar(_, { range, type, source: text }) {
      const [start, end] = range as [number, number, number];
      const [rest] = /^ +#.*/.exec(source.slice(end)) ?? [];
      if (rest && type === "PLAIN" && lines.includes(lineAt(end)))
        edits.push([start, end + rest.length, JSON.stringify((text + rest).trim())]);
    },
  });
  return edits.reduceRight((text, edit) => splice(text, ...edit), source);
}

function nodeAt(source: string, path: Path): ParsedNode | null | undefined {
  if (path.length === 0) return parse(source).document.contents;
  const slot = slotAt(source, path);
  const member = slot?.parent.items[slot.index];
  return member && nodeOf(member);
}

function slotAt(source: string, path: Path): Slot | undefined {
  const parent = nodeAt(source, path.slice(0, -1));
  const step = path.at(-1);
  if (isSeq(parent)) return { parent, index: step as number };
  return isMap(parent)
    ? { parent, index: parent.items.findIndex(({ key }) => isScalar(key) && key.source === step) }
    : undefined;
}

function nodeOf(member: Member): ParsedNode | null {
  return isPair(member) ? member.value : member;
}

function append(source: string, collection: Collection, text: string): string {
  const last = collection.items.at(-1);
  const end = last ? endOf(source, last) : collection.range[0] + 1;
  if (collection.flow) return splice(source, end, end, last ? `, ${text}` : text);
  const lineEnd = endOfLine(source, end);
  return splice(source, lineEnd, lineEnd, `\n${" ".repeat(columnOf(source, collection))}${text}`);
}

/** Where a member begins, with its key or its dash. */
function startOf(source: string, { parent, index }: Slot): number {
  const member = parent.items[index] as Member;
  if (isPair(member)) return member.key.range[0];
  if (parent.flow) return member.range[0];
  const dash = `\n${" ".repeat(columnOf(source, parent))}-`;
  return index === 0
    ? parent.range[0]
    : source.lastIndexOf(dash, member.range[0] - dash.length) + dash.length - 1;
}

/** Where a member's last character ends, before any spaces or comments. */
function endOf(source: string, member: Member): number {
  const node = nodeOf(member);
  if ((isMap(node) || isSeq(node)) && !node.flow) return endOf(source, node.items.at(-1) as Member);
  const end = node ? node.range[1] : (member as Pair<ParsedNode>).key.range[1];
  return source.slice(0, end).trimEnd().length;
}

function endOfLine(source: string, offset: number): number {
  const end = source.indexOf("\n", offset);
  return end < 0 ? source.length : end;
}

function columnOf(source: string, { range: [start] }: Collection): number {
  return start - source.lastIndexOf("\n", start) - 1;
}

function splice(source: string, start: number, end: number, text: string): string {
  return source.slice(0, start) + text + source.slice(end);
}
