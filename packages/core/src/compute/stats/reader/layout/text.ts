// Opens a text as rows, in the layout that its opening lines show.
import { refuse } from "../../../../result.ts";
import { type Chunks, LabelDecoder, LINE_FEED, lineBlocks, peek, textChunks } from "../../../input/index.ts";
import { noValues } from "../../summary.ts";
import type { NumberOptions } from "../options.ts";
import type { LineSet } from "../rows/line-set.ts";
import { type Row, unquoted } from "../rows/row.ts";
import { Splitter } from "../rows/splitter.ts";
import { hasDigit } from "../values/cell.ts";
import { alignedSplit } from "./aligned.ts";
import { chooseSeparator, namedSeparator } from "./separator.ts";
import { filterOrKeepAll, isComment, OPENING_LINES } from "./shape.ts";
import type { RowSink, RowSource } from "./source.ts";

/** `given` is the separator that the user named. */
export async function openText(
  chunks: Chunks,
  options: NumberOptions,
  lines: LineSet,
  given: string | undefined,
): Promise<RowSource> {
  const labels = new LabelDecoder();
  const { opening, blocks } = await openingLines(chunks, labels);
  const isWhole = opening.length < OPENING_LINES;
  if (isWhole && opening.every((line) => line.trim() === "")) refuse(noValues("The input is empty."));

  // Lines far above a first line that the user gave may be laid out otherwise. The header is just above it.
  const filled = opening
    .map((text, index) => ({ text, line: index + 1 }))
    .filter(({ text }) => isContent(text));
  const content = filterOrKeepAll(filled, ({ line }) => lines.has(line) || line === lines.from - 1).map(
    ({ text }) => text,
  );

  const isJoined =
    Boolean(options.join) || (isWhole && options.column === undefined && isListOnOneLine(opening));
  const separator = isJoined
    ? given
    : (given ?? namedSeparator(opening[0] ?? "") ?? chooseSeparator(content, options));
  const recut = isJoined ? undefined : recutting(separator, opening, content);
  const isByte = !isJoined && /^[\t!-~]$/.test(separator ?? "");
  const rows = new Splitter(isByte ? separator : undefined, labels, lines.to);

  function toRow(): Row {
    const row = rows.row();
    const [text = ""] = row.cells;
    if (recut) return { line: row.line, cells: recut(row) };
    return isByte || isJoined
      ? row
      : { line: row.line, cells: [unquoted(text)], isQuoted: unquoted(text) !== text };
  }

  function feedBlock(sink: RowSink): void {
    if (sink.addBlock && !recut) sink.addBlock(rows, toRow);
    else while (rows.next()) sink.add(toRow());
  }

  return {
    separator,
    separatorIfAsked: separator || isJoined ? undefined : chooseSeparator(content, { column: "2" }),
    isJoined,
    hasSemicolons: isJoined ? (given ?? content[0] ?? "").includes(";") : separator === ";",
    feed: (sink) => rows.split(blocks, () => feedBlock(sink)),
    notes: () => [
      ...labels.notes,
      ...(options.sheet ? ["This is not a workbook, so it has no sheet to choose."] : []),
    ],
  };
}

async function openingLines(
  chunks: Chunks,
  labels: LabelDecoder,
): Promise<{ opening: string[]; blocks: Chunks }> {
  const opening: string[] = [];
  const { all } = await peek(
    lineBlocks(textChunks(chunks), { advice: "Put the numbers on several lines." }),
    (block) => {
      for (let start = 0; start < block.length && opening.length < OPENING_LINES; ) {
        const end = block.indexOf(LINE_FEED, start);
        opening.push(labels.decode(block.subarray(start, end)));
        start = end + 1;
      }
      return opening.length === OPENING_LINES;
    },
  );
  return { opening, blocks: all };
}

function isContent(line: string): boolean {
  const start = line.slice(0, 1000).replaceAll('"', "").trim();
  return line.trim() !== "" && !isComment(start.split(/[\t;,|]/));
}

/** Under a comment such as "# name,score", one line with words in it is a table's only row. */
function isListOnOneLine(lines: string[]): boolean {
  const [only = "", another] = lines.filter(isContent);
  const isAlone = lines.filter((line) => line.trim() !== "").length === 1;
  return another === undefined && hasDigit(only) && (isAlone || /^[\d\s.,;+-]+$/.test(only));
}

/** For the layouts that the splitter does not know, how to make the cells from the row that it gives. */
function recutting(
  separator: string | undefined,
  opening: string[],
  content: string[],
): ((row: Row) => string[]) | undefined {
  if (separator === " ") {
    const split = alignedSplit(
      opening.map((line) => line.trim()),
      content.map((line) => line.trim()),
    );
    return ({ cells: [text = ""], line }) => split(text, line).map(unquoted);
  }
  if (separator && separator > "~") {
    return ({ cells: [text = ""] }) => text.split(separator).map((cell) => unquoted(cell.trim()));
  }

  // Markdown puts a bar at each end of a row.
  const isFramed = content.every((line) => !line.includes("|") || /^\s*\|.*\|\s*$/.test(line));
  if (separator !== "|" || !isFramed) return undefined;
  return ({ cells }) => (cells.length > 2 ? cells.slice(1, -1) : cells);
}
