/** Rows that line up, such as a strand above its partner. */
export interface Diagram {
  labels: string[];
  /** Each has a cell for each label. */
  columns: { cells: string[]; isMarked: boolean }[];
}

/** Lines up a row for each label, from the left. `marked` is a column's index. */
export function diagramOf(labels: string[], rows: string[][], marked?: number): Diagram {
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, index) => ({
    cells: rows.map((row) => row[index] ?? ""),
    isMarked: index === marked,
  }));
  return { labels, columns };
}

const LINE_WIDTH = 48;

/** A diagram for letters of equal width, in blocks that fit a narrow terminal. Carets stand under what is marked. */
export function diagramText({ labels, columns }: Diagram): string {
  const widest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, text.length), 0);
  const margin = widest(labels) + 2;
  const width = widest(columns.flatMap(({ cells }) => cells));
  const perBlock = Math.floor((LINE_WIDTH - margin) / (width + 1));

  return Array.from({ length: Math.ceil(columns.length / perBlock) }, (_, index) => {
    const block = columns.slice(index * perBlock, (index + 1) * perBlock);
    const line = (label: string, cells: string[]): string =>
      (label.padEnd(margin) + cells.map((cell) => cell.padEnd(width)).join(" ")).trimEnd();
    const rows = labels.map((label, row) =>
      line(
        label,
        block.map(({ cells }) => cells[row] ?? ""),
      ),
    );
    const carets = line(
      "",
      block.map(({ cells, isMarked }) => (isMarked ? "^".repeat(widest(cells)) : "")),
    );
    return [...rows, carets].join("\n").trimEnd();
  }).join("\n\n");
}
