// YAML text to a plain tree whose nodes know their lines.

import {
  Composer,
  type CST,
  type Document,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type YAMLError,
} from "yaml";
import { KIB } from "../../../limits.ts";
import { exceedsBytes } from "../../../text/bytes.ts";
import { printable, quote } from "../../../text/printable.ts";
import { WORLD_LIMITS } from "../limits.ts";
import { error, type Problem } from "./problems.ts";

export type Tree =
  | { kind: "text"; line: number; text: string; comment?: string | undefined }
  | { kind: "list"; line: number; members: Tree[] }
  | { kind: "map"; line: number; entries: Entry[]; hasBraces: boolean };

export interface Entry {
  key: string;
  line: number;
  value: Tree;
}

/** A world nests seven deep. */
const DEEPEST = 20;

/** In characters and nodes. No file within the limit reaches this without aliases. */
const LARGEST_EXPANSION = 2 * WORLD_LIMITS.bytes;

const QUOTE_IT = "If this is text, put it in quotes, or write >- and indent it on the next line.";

const FIXES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_INDENT: "Line it up with its neighbours, and close any bracket left open above.",
  MISSING_CHAR: "Look for a missing quote, colon, comma or bracket, here or just above.",
  MULTILINE_IMPLICIT_KEY: "Look for a missing colon, or a missing space after one.",
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation below it, and look for a stray colon. ${QUOTE_IT}`,
};

/** Stops the walk: nothing after such a problem is worth reading. */
class Unreadable extends Error {
  readonly problem: Problem;

  constructor(code: string, line: number, message: string) {
    super(message);
    this.problem = error(code, line, message);
  }
}

export function parseTree(text: string): { tree: Tree } | { problems: Problem[] } {
  if (exceedsBytes(text, WORLD_LIMITS.bytes)) {
    const message = `A world file is limited to ${WORLD_LIMITS.bytes / KIB} KiB. Shorten it.`;
    return { problems: [error("limit_exceeded", 1, message)] };
  }

  const source = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const lines = new LineCounter();
  try {
    // Under the failsafe schema every scalar is text, so a room may be called `no`, `null` or 1984.
    const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
    const [document, another] = composer.compose(shallowTokens(source, lines), true, source.length);
    if (another) {
      const message = "A second YAML document starts here. Remove the --- line.";
      return { problems: [error("bad_yaml", lines.linePos(another.range[0]).line, message)] };
    }

    const { contents, errors, warnings } = document as Document.Parsed;
    // An unknown tag is only a warning to YAML, but `text: !Bang it goes` would lose its first word.
    const faults = [...errors, ...warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
    if (faults.length > 0) return { problems: oneForEachLine(faults, source, lines) };
    return { tree: treeOf(contents, source, (offset) => lines.linePos(offset).line) };
  } catch (thrown) {
    if (thrown instanceof Unreadable) return { problems: [thrown.problem] };
    throw thrown;
  }
}

/**
 * Parses, and stops at deep nesting before anything recurses into it. The library does catch a stack
 * overflow, but one that strikes while V8 is compiling a regular expression aborts the whole process.
 */
function* shallowTokens(source: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(source)) {
    yield* parser.next(lexeme);
    if (parser.stack.length <= DEEPEST) continue;

    const message = "This nests too deeply. Look for brackets left open, and put text in quotes.";
    throw new Unreadable("bad_yaml", lines.lineStarts.length, message);
  }
  yield* parser.end();
}

function oneForEachLine(faults: YAMLError[], source: string, lines: LineCounter): Problem[] {
  const problems = new Map<number, Problem>();
  for (const { code, pos, message } of faults) {
    const { line } = lines.linePos(pos[0]);
    if (problems.has(line)) continue;

    const typed = source.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
    problems.set(line, error("bad_yaml", line, explain(code, message, typed)));
  }
  return [...problems.values()];
}

function explain(code: ErrorCode, message: string, typed: string): string {
  // Both of these come from copying out of a web page or a chat.
  if (typed.startsWith("```")) return "This line is Markdown, not part of the world. Remove it.";
  if (/(^ *|:)\u00a0/.test(typed))
    return "This line has a non-breaking space. Type a plain space in its place.";
  return `This is not valid YAML: ${printable(message.slice(0, 120))}. ${FIXES[code] ?? QUOTE_IT}`;
}

function treeOf(root: ParsedNode | null, source: string, lineAt: (offset: number) => number): Tree {
  const anchors = new Map<string, { tree: Tree; size: number }>();
  let size = 0;

  function walk(node: ParsedNode | null, parentLine: number): Tree {
    if (!node) return { kind: "text", line: parentLine, text: "" };

    const line = lineAt(node.range[0]);
    if (isAlias(node)) return expand(node.source, line);

    const before = size++;
    const inner = (child: ParsedNode | null, at = line): Tree => walk(child, at);
    let tree: Tree;
    if (isScalar(node)) {
      const comment = node.type === "PLAIN" && source[node.range[1]] === " " ? node.comment : null;
      tree = { kind: "text", line, text: node.source, comment: comment ?? undefined };
      size += node.source.length;
    } else if (isMap(node)) {
      const entries = node.items.map((pair) => {
        const key = inner(pair.key);
        if (key.kind !== "text")
          throw new Unreadable("bad_yaml", key.line, `This cannot be a key. ${QUOTE_IT}`);
        return { key: key.text, line: key.line, value: inner(pair.value, key.line) };
      });
      tree = { kind: "map", line, entries, hasBraces: node.flow === true };
    } else {
      tree = { kind: "list", line, members: node.items.map((member) => inner(member)) };
    }

    if (node.anchor) anchors.set(node.anchor, { tree, size: size - before });
    return tree;
  }

  function expand(name: string, line: number): Tree {
    const anchored = anchors.get(name);
    if (!anchored)
      throw new Unreadable("bad_yaml", line, `Nothing above is named ${quote(`&${name}`)}. ${QUOTE_IT}`);

    size += anchored.size;
    if (size > LARGEST_EXPANSION) {
      const message = `These aliases expand past the limit of ${WORLD_LIMITS.bytes / KIB} KiB. Use fewer.`;
      throw new Unreadable("limit_exceeded", line, message);
    }
    return anchored.tree;
  }

  return walk(root, 1);
}
