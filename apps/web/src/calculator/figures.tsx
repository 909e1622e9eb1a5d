import type { ComponentChildren, VNode } from "preact";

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

/** A scrolling box. It is focusable, so that the keyboard can scroll it. */
export function Scroller(props: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: WCAG asks that a scrolling region be focusable.
    <section class="scroller well" aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}
