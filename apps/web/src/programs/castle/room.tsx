import type { Choice } from "@parlor/core/engine";
import type { CastleView } from "@parlor/core/programs/castle";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Choices } from "../../dialogue/choices.tsx";
import type { Game } from "../../dialogue/use-game.ts";

/** The events that belong under the room's prose. The board shows the rest in other ways. */
const SHOWN_EVENTS = ["acted", "spent", "found", "barred", "listed", "died"];

/** Where the player is, and what has just happened there. */
export function Room({ game: { view, events, turn, outcome } }: { game: Game<CastleView> }): VNode {
  const top = useRef<HTMLDivElement>(null);
  const turnEvents = events
    .slice(events.findLastIndex((event) => event.turn < turn) + 1)
    .filter(({ type }) => SHOWN_EVENTS.includes(type));
  const actionCount = events.filter(({ type }) => type === "acted").length;

  // On a phone, the exit that was pressed may be a screen below the next room's first line.
  useLayoutEffect(() => top.current?.scrollIntoView({ block: "nearest" }), [view.moves, actionCount]);

  return (
    <div key={view.moves} class="room stack">
      <div ref={top} class="room-heading">
        <p class="eyebrow">{view.title}</p>
        {view.custom && (
          <p class="hint">A player wrote this castle. The words are theirs, and not Parlor's.</p>
        )}
        <div class="row spread">
          <h2>{outcome?.result === "death" ? "Sudden death" : view.name}</h2>
          <p class="hint">{counted(view.moves, "move")}</p>
        </div>
      </div>
      {outcome?.result !== "death" && <p class="prose">{view.text}</p>}
      {turnEvents.map(({ type, text }) => (
        <p class={type === "died" ? "prose" : `happening well ${type}`}>{text}</p>
      ))}
      {outcome && <p class={`finale ${outcome.result}`}>{events.at(-1)?.text}</p>}
    </div>
  );
}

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
