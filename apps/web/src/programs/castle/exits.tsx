import type { Choice } from "@parlor/core/engine";
import type { CastleView } from "@parlor/core/programs/castle";
import type { VNode } from "preact";
import { Choices } from "../../dialogue/choices.tsx";
import type { Game } from "../../dialogue/use-game.ts";

/** The room's exits and actions, each with its number and what is known of it. */
export function Exits({ game }: { game: Game<CastleView> }): VNode {
  const places = new Map(game.view.map.map((place) => [place.id, place]));

  function renderChoice({ value, label, key }: Choice): VNode {
    const isAction = game.view.actions.includes(value);
    const id = game.view.ways[Number(key) - 1] ?? value;
    const isLocked = places.get(game.view.room)?.locked.includes(id);

    return (
      <>
        <span aria-hidden="true">
          <kbd>{key}</kbd>
        </span>
        <span class={isAction ? "exit-name action" : "exit-name"}>{label}</span>{" "}
        <span class="hint">{isLocked ? "locked" : !isAction && places.get(id)?.visited && "visited"}</span>
      </>
    );
  }

  return <Choices game={game} variant="exits" renderChoice={renderChoice} />;
}
