import type { Move } from "@parlor/core/programs/rps";
import type { VNode } from "preact";

/** Each hand's parts from back to front, on a grid of 100. Every part is filled, so it hides those behind. */
const PARTS: Record<Move, string[]> = {
  rock: [
    "M23 48h55v12c0 12-6 18-12 23v9H36v-9c-8-5-13-13-13-23z",
    "M64 39a7 7 0 0 1 14 0v14a7 7 0 0 1-14 0z",
    "M50 34a7 7 0 0 1 14 0v20a7 7 0 0 1-14 0z",
    "M36 31a7 7 0 0 1 14 0v22a7 7 0 0 1-14 0z",
    "M22 35a7 7 0 0 1 14 0v16a7 7 0 0 1-14 0z",
    "M30 78c-8-6-12-13-12-20 0-6 4-9 9-9h20a7 7 0 0 1 0 14H35c5 3 8 6 9 11",
  ],
  paper: [
    "M36 92v-8c-6-4-10-9-14-16l-9-15c-4-8 6-13 11-6l7 10V21a6 6 0 0 1 12 0v-7a6 6 0 0 1 12 0v5a6 6 0 0 1 12 0v12a6 6 0 0 1 12 0v31c0 10-5 17-13 22v8z",
    "M43 21v25M55 19v26M67 31v17M31 57c7 2 12 7 13 14",
  ],
  scissors: [
    "M26 52 17 20c-2-9 10-12 13-4l11 29 5-32c2-9 14-7 13 2l-3 33h22v12c0 12-6 18-12 23v9H36v-9c-8-5-11-13-11-23z",
    "M66 47a6 6 0 0 1 12 0v10a6 6 0 0 1-12 0z",
    "M53 44a6.5 6.5 0 0 1 13 0v14a6.5 6.5 0 0 1-13 0z",
    "M31 79c-7-6-11-12-11-18s4-9 9-9h19a6.5 6.5 0 0 1 0 13H37c4 3 7 6 8 10",
  ],
};

const CUFFS: Record<Move, string> = {
  rock: "var(--base-t)",
  paper: "var(--base-c)",
  scissors: "var(--base-a)",
};

/** A hand making a move. It is decoration: name the move beside it. */
export function Hand({ move }: { move: Move }): VNode {
  return (
    <svg class="hand" viewBox="0 0 100 100" aria-hidden="true">
      <g
        fill="var(--brass)"
        stroke="var(--on-ivory)"
        stroke-width="2.5"
        stroke-linejoin="round"
        stroke-linecap="round"
      >
        {PARTS[move].map((part) => (
          <path key={part} d={part} />
        ))}
        <rect x="32" y="86" width="38" height="11" rx="2.5" fill={CUFFS[move]} />
      </g>
    </svg>
  );
}
