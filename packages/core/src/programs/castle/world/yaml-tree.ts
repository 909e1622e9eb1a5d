// YAML text to a plain tree whose nodes know their lines.

import { isAlias, isMap, isScalar, type ParsedNode, type Scalar } from "yaml";
import { quote } from "../../../authoring.ts";
import { KIB } from "../../../limits.ts";
import { WORLD_LIMITS } from "../limits.ts";
import { FatalProblem } from "./problems.ts";
import { QUOTE_IT } from "./syntax-mistakes.ts";
import { parseDocument } from "./yaml-document.ts";

export type Tree =
  | { kind: "text"; line: number; text: string; isUnquoted?: boolean; loss?: Loss | undefined }
  | { kind: "list"; line: number; members: Tree[] }
  | { kind: "map"; line: number; entries: Entry[]; hasBraces: boolean };

export interface Entry {
  key: string;
  line: number;
  value: Tree;
}

/** Words that YAML dropped from a text as a comment, an anchor or a tag, and the character that began them. */
interface Loss {
  line: number;
  mark: string;
  /** It is written as a comment is, but follows an unfinished sentence, so it is a loss only in prose. */
  isOnlyInProse?: boolean;
}

const FINISHED_SENTENCE = /[\p{Sentence_Terminal}…][\p{Pe}\p{Pf}\p{Pi}"' ]*$/u;

/** The limit on characters and nodes. Only aliases can take a file within the size limit past this. */
const MAX_EXPANSION = 2 * WORLD_LIMITS.bytes;

/** Throws `FatalProblem`. */
export function parseTree(source: string): Tree {
  const { document, lineAt } = parseDocument(source);
  const anchors = new Map<string, { tree: Tree; size: number }>();
  let size = 0;

  function walk(node: ParsedNode | null, parentLine: number, parentColumn: number): Tree {
    if (!node) return { kind: "text", line: parentLine, text: "" };

    const line = lineAt(node.range[0]);
    if (isAlias(node)) return expand(node.source, line);

    const before = size++;
    let tree: Tree;
    if (isScalar(node)) {
      tree = {
        kind: "text",
        line,
        text: node.source,
        isUnquoted: node.type === "PLAIN",
        loss: lossAt(node, line, parentColumn),
      };
      size += node.source.length;
    } else {
      const column = node.flow ? Number.POSITIVE_INFINITY : columnAt(node.range[0]);
      tree = isMap(node)
        ? { kind: "map", line, entries: entriesOf(node.items, line, column), hasBraces: node.flow === true }
        : { kind: "list", line, members: node.items.map((member) => walk(member, line, column)) };
    }

    if (node.anchor) anchors.set(node.anchor, { tree, size: size - before });
    return tree;
  }

  function entriesOf(
    pairs: { key: ParsedNode; value: ParsedNode | null }[],
    line: number,
    column: number,
  ): Entry[] {
    return pairs.map((pair) => {
      const key = walk(pair.key, line, column);
      if (key.kind !== "text")
        throw new FatalProblem(
          "bad_yaml",
          key.line,
          `A bracket cannot come before a colon. If this is text, ${QUOTE_IT}`,
        );
      return { key: key.text, line: key.line, value: walk(pair.value, key.line, column) };
    });
  }

  function columnAt(offset: number): number {
    return offset - source.lastIndexOf("\n", offset) - 1;
  }

  /** A deliberate comment has a space after its #, unlike "Room #9". */
  function lossAt(node: Scalar.Parsed, line: number, parentColumn: number): Loss | undefined {
    if (node.type !== "PLAIN") return undefined;
    if (node.anchor) return { line, mark: "&" };
    if (node.tag === "!") return { line, mark: "!" };
    if (/^\S/.test(node.commentBefore ?? "")) return { line: line - 1, mark: "#" };

    const comment = /(\n?)( *)#(\S?)/y;
    comment.lastIndex = node.range[1];
    const [, newline, spaces, attached] = comment.exec(source) ?? [];
    // On a line of its own, it continues the text only if it is indented as a wrapped line is.
    const isLost = spaces !== undefined && (!newline || spaces.length > parentColumn);
    if (!isLost || (!attached && (node.source === "" || FINISHED_SENTENCE.test(node.source.slice(-20)))))
      return undefined;
    return { line: lineAt(comment.lastIndex - 1), mark: "#", isOnlyInProse: !attached };
  }

  function expand(name: string, line: number): Tree {
    const anchored = anchors.get(name);
    if (!anchored)
      throw new FatalProblem(
        "bad_yaml",
        line,
        `A text cannot start with *, as ${quote(`*${name}`)} does. To keep it, ${QUOTE_IT}`,
      );

    size += anchored.size;
    if (size > MAX_EXPANSION) {
      const message = `These aliases expand past the limit of ${WORLD_LIMITS.bytes / KIB} KiB. Use fewer.`;
      throw new FatalProblem("limit_exceeded", line, message);
    }
    // An alias uses the anchor, so it was deliberate.
    if (anchored.tree.kind === "text") anchored.tree.loss = undefined;
    return anchored.tree;
  }

  return walk(document.contents, 1, 0);
}
