import type { VNode } from "preact";

interface FiguresProps {
  headings: [string, string];
  rows: [label: string, figure: string][];
}

/** A table with one figure in each row. */
export function Figures({ headings, rows }: FiguresProps): VNode {
  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">{headings[0]}</th>
          <th scope="col">{headings[1]}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, figure]) => (
          <tr>
            <th scope="row">{label}</th>
            <td>{figure}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
