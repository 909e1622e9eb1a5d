import "../ui/strand.css";
import type { VNode } from "preact";
import { Hand } from "../programs/rps/hand.tsx";

/** Line drawings on a grid of 48, by program. */
const DRAWINGS = new Map([
  ["complement", "M15 5c0 16 18 22 18 38M33 5c0 16-18 22-18 38M16 9h16M19 16h10M19 32h10M16 39h16"],
  ["stats", "M5 41h38M9 41V31h7.5M16.5 41V11H24v30M24 18h7.5v23M31.5 34H39v7"],
  ["crud", "M7 7v34h35M7 37h10v-4h9v-8h8V9h8"],
]);

/** A program's picture. One that has none of its own gets its initial. */
export function Emblem({ program, title }: { program: string; title: string }): VNode {
  return (
    <div class={`emblem emblem-${program}`} aria-hidden="true">
      {picture(program) ?? title[0]}
    </div>
  );
}

function picture(program: string): VNode | VNode[] | undefined {
  if (program === "castle") return <Castle />;
  if (program === "rps")
    return (["paper", "rock", "scissors"] as const).map((move) => <Hand key={move} move={move} />);
  if (program === "quiz") {
    return Array.from("ACGT", (letter) => (
      <span key={letter} class="base" data-base={letter}>
        {letter}
      </span>
    ));
  }

  const drawing = DRAWINGS.get(program);
  return drawing ? (
    <svg class="icon" viewBox="0 0 48 48" aria-hidden="true">
      <path d={drawing} />
    </svg>
  ) : undefined;
}

function Castle(): VNode {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <path fill="var(--brass)" d="M141 12a11 11 0 1 0 10 16 9 9 0 0 1-10-16z" />
      <path fill="var(--base-t)" d="M63 36 79 14V2h14l-4 4 4 4H81v4l16 22z" />
      <path fill="#d5cdb6" d="M46 100V58h7v6h7v-6h7V36h26v22h7v6h7v-6h7v42z" />
      <path
        fill="var(--ivory)"
        d="M24 100V54l-4-5V36h7v6h6v-6h6v6h6v-6h7v13l-4 5v46zM112 100V54l-4-5V36h7v6h6v-6h6v6h6v-6h7v13l-4 5v46z"
      />
      <path
        fill="var(--baize)"
        d="M69 100V84a11 11 0 0 1 22 0v16zM33 72v-8a3 3 0 0 1 6 0v8zM121 72v-8a3 3 0 0 1 6 0v8zM77 54v-8a3 3 0 0 1 6 0v8z"
      />
      <path fill="var(--brass)" d="M72 100V84a8 8 0 0 1 16 0v16z" />
    </svg>
  );
}
