// The first stage: cuts a file into rows of cells.
//
// The cells stay bytes, held in strings with one character for each byte. Only those that are shown or
// matched are decoded, by a `RowDecoder`.
import { latin1fromString, latin1toString } from "@exodus/bytes/single-byte.js";
import { type Chunks, Labels } from "../../../input/index.ts";
import { isMissing, isNumber, isSpoiled } from "../cell/kinds.ts";

export interface Row {
  /** The line that the row begins on. */
  line: number;
  cells: string[];
}

export const byteString: (bytes: Uint8Array) => string = latin1toString;

export async function* byteStrings(blocks: Chunks): AsyncGenerator<string> {
  for await (const block of blocks) yield byteString(block);
}

const NOT_ASCII = /[\x80-\xff]/;
const MOST_REMEMBERED = 1000;

export class RowDecoder extends Labels {
  private readonly remembered = new Map<string, string>();

  row({ line, cells }: Row): Row {
    return { line, cells: cells.map((cell) => this.text(cell)) };
  }

  /** The words between digits are decoded apart, so that the "€" of a million prices is decoded once. */
  text(bytes: string): string {
    if (!NOT_ASCII.test(bytes)) return bytes;

    return bytes.replace(/\D+/g, (words) => {
      const text = this.remembered.get(words) ?? this.decode(latin1fromString(words));
      if (this.remembered.size < MOST_REMEMBERED) this.remembered.set(words, text);
      return text;
    });
  }
}

const RULE_START = /^\s*([-=+_|]{3}|[+|:]-|```)/;

/** How many cells there are up to the last that is filled. A ruled line or a pasted code fence has none. */
export function extent({ cells }: Row): number {
  const [first = ""] = cells;
  if (RULE_START.test(first) && /^\s*```|^[\s|+:=_-]*$/.test(cells.join(""))) return 0;
  return cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

/** Whether a row begins as a comment does, and not as "#N/A" or "#DIV/0!" does. */
export function hasCommentMark({ cells: [first = ""] }: Row): boolean {
  return /^\s*(#|\/\/)/.test(first) && !isMissing(first) && !isSpoiled(first.trim());
}

/** "# taken in 2024" and "#note" are comments. "#1,50", "# 1,50", "# of pupils,30" and "#,name" are not. */
export function isComment(row: Row): boolean {
  if (!hasCommentMark(row)) return false;

  const [first = "", ...others] = row.cells;
  if (first.trim() === "#") return others.length === 0;
  return !others.some(isNumber) || /^\s*(\/\/|##|#\s(?!\d+$|of\s))/.test(first);
}

export function unquoted(cell: string): string {
  return cell.length > 1 && cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1) : cell;
}

/** Drops the empty cells that the outer bars of "| a | 1 |" make. */
export function unframed({ line, cells }: Row): Row {
  if (cells.length < 2 || cells[0]?.trim() !== "") return { line, cells };
  return { line, cells: cells.slice(1, cells.at(-1)?.trim() === "" && cells.length > 2 ? -1 : undefined) };
}
