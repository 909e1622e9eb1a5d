// Parses YAML, and stops at the first error, since later errors mostly follow from it.

import { Composer, CST, type Document, type ErrorCode, Lexer, LineCounter, Parser } from "yaml";
import { printable } from "../../../text/printable.ts";
import { FatalProblem } from "./problems.ts";

/** A world nests eight deep. */
const DEEPEST = 20;

export const QUOTE_IT = "If this is text, put it in quotes, or write >- and indent it on the next line.";

const FIXES: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: "Line it up with its neighbours.",
  MISSING_CHAR: "Look for a missing quote, colon, comma or bracket, here or just above.",
  MULTILINE_IMPLICIT_KEY: "Look for a missing colon, or a missing space after one.",
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation below it, and look for a stray colon. ${QUOTE_IT}`,
};

/** A quote or a bracket that continues past its line. The library reports the error where it ends. */
interface UnclosedDelimiter {
  mark: string;
  start: number;
  end: number;
}

interface ParseContext {
  source: string;
  lines: LineCounter;
  unclosed: UnclosedDelimiter[];
}

/** Throws `FatalProblem`. */
export function parseDocument(source: string): { document: Document.Parsed; lineAt(offset: number): number } {
  const context: ParseContext = { source, lines: new LineCounter(), unclosed: [] };
  const lineAt = (offset: number): number => context.lines.linePos(offset).line;

  let first: FatalProblem | undefined;
  function onError(
    at: number | number[] | CST.Token,
    code: ErrorCode,
    message: string,
    isWarning = false,
  ): void {
    // An unknown tag is only a warning to YAML, but `text: !Bang it goes` would lose its first word.
    if (isWarning && code !== "TAG_RESOLVE_FAILED") return;

    const offset = typeof at === "number" ? at : Array.isArray(at) ? (at[0] as number) : at.offset;
    first ??= explain(context, offset, code, message);
    throw first;
  }

  // Under the failsafe schema every scalar is text, so a room may be called `no`, `null` or 1984. The
  // composer's own handler collects an Error for every fault, which takes seconds on a large bad file.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  Object.assign(composer, { onError });
  const [document, another] = composer.compose(shallowTokens(context), true, source.length);
  const [stray] = document?.errors ?? [];
  if (stray) onError(stray.pos, stray.code, stray.message);
  if (another) {
    const message = "A second YAML document starts here. Remove the --- line.";
    throw new FatalProblem("bad_yaml", lineAt(another.range[0]), message);
  }
  return { document: document as Document.Parsed, lineAt };
}

/**
 * Parses, and stops at deep nesting before anything recurses into it. The library does catch a stack
 * overflow, but one that strikes while V8 is compiling a regular expression aborts the whole process.
 */
function* shallowTokens({ source, lines, unclosed }: ParseContext): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);

  function noteOpenBracket(): void {
    const open = parser.stack.findLast((token) => token.type === "flow-collection" && token.end.length === 0);
    if (open) unclosed.push({ mark: source.charAt(open.offset), start: open.offset, end: parser.offset });
  }

  let previous = "";
  for (const lexeme of new Lexer().lex(source)) {
    if (lexeme === CST.FLOW_END) noteOpenBracket();
    if (previous !== CST.SCALAR && /^["'].*\n/.test(lexeme)) {
      unclosed.push({ mark: lexeme.charAt(0), start: parser.offset, end: parser.offset + lexeme.length });
    }
    previous = lexeme;

    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return;
    }
    if (parser.stack.length <= DEEPEST) continue;

    const message = "This nests too deeply. Look for brackets left open, and put text in quotes.";
    throw new FatalProblem("bad_yaml", lines.lineStarts.length, message);
  }
  noteOpenBracket();
  yield* parser.end();
}

function explain(
  { source, lines, unclosed }: ParseContext,
  offset: number,
  code: ErrorCode,
  message: string,
): FatalProblem {
  const lineAt = (at: number): number => lines.linePos(at).line;
  const textOf = (line: number): string =>
    source.slice(lines.lineStarts[line - 1] ?? source.length).split("\n", 1)[0] as string;
  const fault = (line: number, text: string): FatalProblem => new FatalProblem("bad_yaml", line, text);

  // A fault at the very end belongs to the last line with anything on it.
  const line = lineAt(Math.min(offset, source.trimEnd().length));

  const delimiter = unclosed.find(({ start, end }) => start <= offset && line <= lineAt(end));
  if (delimiter && code !== "BAD_DQ_ESCAPE") {
    const fix = "Close it. If it is part of a text, write >- and indent the text on the next line.";
    return fault(
      lineAt(delimiter.start),
      `The ${delimiter.mark} that opens on this line is never closed. ${fix}`,
    );
  }

  const tabbed = [line, line + 1].find((near) => /^ *\t\s*\S/.test(textOf(near)));
  if (tabbed) return fault(tabbed, "This line is indented with a tab. Indent with spaces.");

  // Both of these come from copying out of a web page or a chat.
  if (textOf(line).startsWith("```"))
    return fault(line, "This line is Markdown, not part of the world. Remove it.");
  if (/(^ *|:)\u00a0/.test(textOf(line))) {
    return fault(line, "This line has a non-breaking space. Type a plain space in its place.");
  }
  const text = `This is not valid YAML: ${printable(message.slice(0, 120))}. ${FIXES[code] ?? QUOTE_IT}`;
  return new FatalProblem("bad_yaml", line, text, { isSymptom: true });
}
