import "./calculator.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../dialogue/use-game.ts";
import { useStoredText } from "../storage/use-stored-text.ts";
import { Segmented } from "../ui/segmented.tsx";

const MODES = [
  { value: false, label: "Step by step" },
  { value: true, label: "All at once" },
];

interface ModesProps {
  game: Pick<Game, "program" | "turn">;
  /** It is given a function that switches to the other mode. */
  stepByStep(showAllAtOnce: () => void): ComponentChildren;
  allAtOnce: ComponentChildren;
}

/** Switches between a calculator's two modes. Each has its own data, and only one is on screen. */
export function Modes({ game, stepByStep, allAtOnce }: ModesProps): VNode {
  // The choice is kept with the dialogue's turn, so that continuing a saved dialogue shows that dialogue.
  const [chosenAt, setChosenAt] = useStoredText(`${game.program}:all-at-once`);
  const isAllAtOnce = chosenAt === String(game.turn);
  // A choice from an earlier dialogue must not take effect when this one reaches the same turn.
  useLayoutEffect(() => (isAllAtOnce ? undefined : setChosenAt("")), [isAllAtOnce]);

  return (
    <div class={`calculator stack${isAllAtOnce ? " all-at-once" : ""}`}>
      <div class="modes">
        <Segmented
          legend="Mode"
          options={MODES}
          value={isAllAtOnce}
          onChange={(chosen) => setChosenAt(chosen ? String(game.turn) : "")}
        />
      </div>
      {isAllAtOnce ? (
        <div class="panels stack">{allAtOnce}</div>
      ) : (
        stepByStep(() => setChosenAt(String(game.turn)))
      )}
    </div>
  );
}
