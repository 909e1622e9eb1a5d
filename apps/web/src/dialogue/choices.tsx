import type { Choice } from "@parlor/core/engine";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../ui/button.tsx";
import type { Game } from "./use-game.ts";

interface ChoicesProps {
  game: Game;
  /** The group's accessible name. */
  label?: string;
  /** An extra CSS class. */
  variant?: string;
  /** Renders a button's content, in place of the choice's label. */
  renderChoice?: (choice: Choice) => ComponentChildren;
  /** Asks for confirmation of a choice that cannot be undone. */
  isConfirmed?: (choice: Choice) => boolean;
}

/**
 * The prompt's choices as buttons. Each prompt gets new ones, and the focus goes to the group rather than
 * to a button, so nothing on screen tells the next player which was pressed.
 */
export function Choices({
  game,
  label = "Choices",
  variant = "",
  renderChoice,
  isConfirmed = () => true,
}: ChoicesProps): VNode {
  return (
    <fieldset
      key={game.prompt?.id}
      class={`choices ${variant}`}
      aria-label={label}
      aria-describedby="prompt"
      tabIndex={-1}
      data-next-focus
    >
      {game.prompt?.choices?.map((choice) => (
        <Button key={choice.value} onClick={() => isConfirmed(choice) && game.choose(choice.value)}>
          {renderChoice?.(choice) ?? choice.label}
        </Button>
      ))}
    </fieldset>
  );
}
