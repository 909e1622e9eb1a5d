import "../../ui/strand.css";
import "./emblem.css";
import type { VNode } from "preact";

export function Emblem(): VNode[] {
  return Array.from("ACGT", (letter) => (
    <span key={letter} class="base" translate={false} data-base={letter}>
      {letter}
    </span>
  ));
}
