// Finds hand-ins in whatever they arrive in: exports, chat logs, mail, documents and zips.

import { fromBase64 } from "@exodus/bytes/base64.js";
import { type Chunks, isContainer, joinBytes, readWhole, textChunks } from "../../compute/input/index.ts";
import { readHeader } from "../../engine/index.ts";
import { MIB, overLimit } from "../../limits.ts";
import { catchRefusal, fail, ok, type Refusal, type Result, refuse } from "../../result.ts";
import { decodeText } from "../../text/decode.ts";
import { printable } from "../../text/printable.ts";
import { renamesIn } from "./archive.ts";
import { CODE_MARK, codeLength } from "./hand-in.ts";
import { HOMEWORK_LIMITS } from "./limits.ts";
import { handInCode, type MarkedHandIn, type markHandIn } from "./marking.ts";

/** A hand-in's code, or the reason why something that should have been one is not. */
export interface Found {
  /** The file, as in "class.zip/ada.html" for one inside another. */
  file: string;
  line?: number;
  code: Result<string>;
  /** The name that the teacher gave its student, if the file is her archive. */
  renamed?: string | undefined;
}

/** Marks what was found, under the teacher's name for its student if it has one. */
export function markFound({ code, renamed }: Found, mark: typeof markHandIn): Result<MarkedHandIn> {
  const marked = code.ok ? mark(code.value) : code;
  return marked.ok && renamed ? ok({ ...marked.value, renamed }) : marked;
}

const NOTHING = fail("no_values", 'There is no hand-in here. Each is a link with "#handin=" in it.');
const NOT_HANDED_IN = fail(
  "invalid_link",
  "This link plays the quiz, and is not a hand-in. Ask for the link from the end of the game.",
);
const { fileBytes, innerBytes, depth: maxDepth } = HOMEWORK_LIMITS;
const TOO_LARGE = overLimit(
  `A file of hand-ins is limited to ${fileBytes / MIB} MiB, with ${innerBytes / MIB} MiB inside it, ${maxDepth} levels deep.`,
);

/** Everything in a file that looks like a hand-in, in order. A file with none gives the failure `no_values`. */
export async function findHandIns(file: string, source: Chunks): Promise<Found[]> {
  const read = await catchRefusal(async () => {
    const bytes = await readWhole(source, fileBytes, TOO_LARGE);
    return search(file, bytes, { depth: 0, budget: { bytes: innerBytes } });
  });
  return read.ok ? read.value : [{ file, code: read }];
}

/** How deep the search is, and how much more it may unpack. */
interface Limits {
  depth: number;
  budget: { bytes: number };
}

async function search(file: string, bytes: Uint8Array, limits: Limits): Promise<Found[]> {
  const searched = await catchRefusal(() =>
    (isContainer(bytes) ? searchZip : searchText)(file, bytes, limits),
  );
  if (!searched.ok) return [{ file, code: searched }];
  return searched.value.length > 0 ? searched.value : [{ file, code: NOTHING }];
}

/** Searches a part of a file, unless that would pass a limit. */
async function searchInner(
  file: string,
  size: number,
  read: () => Promise<Uint8Array>,
  { depth, budget }: Limits,
): Promise<Found[]> {
  budget.bytes -= size;
  if (depth === maxDepth || budget.bytes < 0) refuse(TOO_LARGE);
  const bytes = await read().catch(() => undefined);
  return bytes ? search(file, bytes, { depth: depth + 1, budget }) : [{ file, code: UNREADABLE }];
}

const UNREADABLE: Refusal = fail(
  "unreadable_file",
  "This is damaged, locked or in an old format. Open it, and paste its text.",
);

async function searchZip(file: string, bytes: Uint8Array, limits: Limits): Promise<Found[]> {
  const { listZip } = await import("../../compute/input/zip.ts");
  const entries = await listZip(bytes).catch(() => refuse(UNREADABLE));
  const isDocument = entries.some(({ name }) => name === "[Content_Types].xml" || name === "mimetype");
  const found: Found[][] = [];
  for (const { name, size, read } of entries) {
    if (isDocument ? !/\.(xml|rels)$/.test(name) : /(^|\/)(\.|__MACOSX)/.test(name)) continue;
    found.push(await searchInner(`${file}/${printable(name)}`, size, read, limits));
  }
  // A document holds a link both as text and as a target, and most of its parts hold none.
  return isDocument ? distinct(withoutEmpty(found.flat())) : found.flat();
}

/** A part of a mail that is written in base64. */
const ENCODED_PART = /^content-transfer-encoding: *base64\n(?:.+\n){0,20}\n([A-Za-z\d+/=\n]+)/gim;
/** Word may split a link into several runs of text. */
const WORD_MARKUP = /<\/?w:(?!p[ >])[^<>]*>/g;

async function searchText(file: string, bytes: Uint8Array, limits: Limits): Promise<Found[]> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of textChunks([bytes])) chunks.push(chunk);
  const { text } = decodeText(joinBytes(chunks));
  if (readHeader(text).ok) return [{ file, code: handInCode(text) }];

  const parts: Found[][] = [];
  for (const [, part = ""] of text.matchAll(ENCODED_PART)) {
    parts.push(
      await searchInner(file, part.length, async () => fromBase64(part.replaceAll("\n", "")), limits),
    );
  }
  // A mail holds its text twice, and may have pictures.
  const inMail = distinct(withoutEmpty(parts.flat())).map(({ code }) => ({ file, code }));
  const renames = renamesIn(text);
  const links = findLinks(text.replace(WORD_MARKUP, ""));
  return [...links.map((link) => ({ file, ...link, renamed: renames.get(link.line) })), ...inMail];
}

function withoutEmpty(found: Found[]): Found[] {
  return found.filter(({ code }) => code.ok || !["no_values", "binary_input"].includes(code.error.code));
}

function distinct(found: Found[]): Found[] {
  return [...new Map(found.map((each) => [each.code.ok ? each.code.value : each, each])).values()];
}

/** Mail may wrap a link anywhere, and quote its next line. */
const wrappable = (word: string): string => [...word].join("(?:=?\\n[> ]{0,20})?");
/** Mail and its filters write "=" in several ways. A code of version 1 is found only by what stands before it. */
const EQUALS = "(?:=?\\n[> ]{0,20})?(?:=3D(?==?\\n|\\d|p)|=|%(?:25)*3D|-3D)";
const LINK = new RegExp(
  `${wrappable("handin")}${EQUALS}|(?=${wrappable(CODE_MARK)})|(?<game>\\bplay(?:/|%(?:25)*2F)quiz\\b|_play_quiz)`,
  "gi",
);
/** A stretch of a code, and any line break after it, with the marks that mail adds there. */
const CODE_PIECE = /([\w-]*)((?:=?\n|%0A|%20| )(?:[\n >]|%20|%3E){0,20})?/y;

function findLinks(text: string): { line: number; code: Result<string> }[] {
  const links: { line: number; code: string | undefined; isShortened: boolean }[] = [];
  let line = 1;
  let counted = 0;
  let codeStart = -1;
  for (const { index, 0: before, groups } of text.matchAll(LINK)) {
    // A whole link matches twice: at "handin=", and at the code's own mark.
    if (before === "" && /^[=\n> ]*$/.test(text.slice(codeStart, index)) && codeStart >= 0) continue;
    for (; counted < index; counted++) if (text[counted] === "\n") line++;
    codeStart = index + before.length;
    links.push({
      line,
      ...(groups?.game ? { code: undefined, isShortened: false } : readCode(text, codeStart)),
    });
  }

  // A page shows each link beside its target, either whole or shortened.
  return links
    .filter(({ line, code, isShortened }, index) => {
      const [previous, next] = [links[index - 1], links[index + 1]];
      if (previous?.line === line && previous.code === code) return false;
      return !(
        isShortened &&
        [previous, next].some((whole) => !whole?.isShortened && whole?.code?.startsWith(code ?? ""))
      );
    })
    .map(({ line, code }) => ({ line, code: code === undefined ? NOT_HANDED_IN : ok(code) }));
}

function readCode(text: string, start: number): { code: string; isShortened: boolean } {
  const pieces = new RegExp(CODE_PIECE);
  pieces.lastIndex = start;
  let code = "";
  let isWrapped = true;
  while (isWrapped && code.length < Math.min(codeLength(code), HOMEWORK_LIMITS.packedCharacters + 1)) {
    const [, piece, lineBreak] = pieces.exec(text) as RegExpExecArray;
    code += piece;
    isWrapped = lineBreak !== undefined;
  }
  const hasEllipsis = /^(\.\.\.|…|&hellip;)/.test(text.slice(pieces.lastIndex, pieces.lastIndex + 8));
  return {
    code: code.slice(0, codeLength(code)),
    isShortened: hasEllipsis && code.length < codeLength(code),
  };
}
