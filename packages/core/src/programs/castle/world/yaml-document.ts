// Parses YAML, and stops at the first error, since later errors mostly follow from it.

import { Composer, CST, type Document, type ErrorCode, Lexer, LineCounter, Parser } from "yaml";
import { FatalProblem } from "./problems.ts";
import { diagnoseSyntax, QUOTE_IT } from "./syntax-mistakes.ts";

/** A world nests eight deep. */
const MAX_DEPTH = 20;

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

interface Parsed {
  source: string;
  document: Document.Parsed;
  lineAt(offset: number): number;
}

/** Throws `FatalProblem`. */
export function parseDocument(source: string): Parsed {
  const context: ParseContext = { source, lines: new LineCounter(), unclosed: [] };
  const lineAt = (offset: number): number => context.lines.linePos(offset).line;

  let first: FatalProblem | undefined;
  function onError(
    at: number | number[] | CST.Token,
    code: ErrorCode,
    _message: string,
    isWarning = false,
  ): void {
    // An unknown tag is only a warning to YAML, but `text: !Bang it goes` would lose its first word.
    if (isWarning && code !== "TAG_RESOLVE_FAILED") return;

    const offset = typeof at === "number" ? at : Array.isArray(at) ? (at[0] as number) : at.offset;
    first ??= syntaxProblem(context, offset, code);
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
    const message = "A line of three dashes ends the file early. Remove the --- line.";
    throw new FatalProblem("bad_yaml", lineAt(another.range[0]), message);
  }
  return { source, document: document as Document.Parsed, lineAt };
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
    if (parser.stack.length <= MAX_DEPTH) continue;

    const message = "Too many brackets or indents are open here. Close them.";
    throw new FatalProblem("bad_yaml", lines.lineStarts.length, message);
  }
  noteOpenBracket();
  yield* parser.end();
}

function syntaxProblem(
  { source, lines, unclosed }: ParseContext,
  offset: number,
  code: ErrorCode,
): FatalProblem {
  const lineAt = (at: number): number => lines.linePos(at).line;
  const textOf = (line: number): string =>
    source.slice(lines.lineStarts[line - 1] ?? source.length).split("\n", 1)[0] as string;
  const fault = (line: number, text: string): FatalProblem => new FatalProblem("bad_yaml", line, text);

  // A fault at the very end belongs to the last line with anything on it.
  const line = lineAt(Math.min(offset, source.trimEnd().length));

  const delimiter = unclosed.find(({ start, end }) => start <= offset && line <= lineAt(end));
  if (code === "BAD_DQ_ESCAPE")
    return fault(line, `A backslash has a special meaning in double quotes. Instead, ${QUOTE_IT}`);
  if (!delimiter) return diagnoseSyntax(line, textOf);

  const opened = lineAt(delimiter.start);
  return fault(
    opened,
    `The ${delimiter.mark} that opens on this line is never closed. Close it. If it is part of a text, ${QUOTE_IT}`,
  );
}
