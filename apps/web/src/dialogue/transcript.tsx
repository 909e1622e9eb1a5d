import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { MarkedText } from "../ui/marked-text.tsx";
import type { Game } from "./use-game.ts";

/** Drawing only this many keeps a turn as quick late in a long game as early in it. */
const RECENT_EVENTS = 300;

const OWN_ANSWER = "own answer";

/** The game's events. This is the only live region that announces them. */
export function Transcript({ game: { events: told, answers, renamed } }: { game: Game }): VNode {
  const events = useMemo(() => {
    const own = Object.entries(answers ?? {}).map(([turn, text]) => ({
      turn: Number(turn),
      type: OWN_ANSWER,
      text,
    }));
    return own.length > 0 ? [...own, ...told].sort((a, b) => a.turn - b.turn) : told;
  }, [told, answers]);
  const [isWhole, setWhole] = useState(false);
  const log = useRef<HTMLDivElement>(null);
  const first = isWhole ? 0 : Math.max(events.length - RECENT_EVENTS, 0);
  const latestTurn = events.at(-1)?.turn;

  useLayoutEffect(() => {
    // The latest turn is shown from its start, even when it is taller than the box.
    const latest = log.current?.querySelector<HTMLElement>(".latest");
    if (latest) log.current?.scrollTo(0, latest.offsetTop);
  }, [events]);

  useLayoutEffect(() => {
    if (isWhole) log.current?.focus();
  }, [isWhole]);

  return (
    <div class="stack tight">
      <div class="row spread">
        <h2 class="eyebrow">Transcript</h2>
        {first > 0 && <Button variant="quiet" label="Show from the start" onClick={() => setWhole(true)} />}
      </div>
      {/* The key recreates the log, so that a screen reader does not announce the whole history. */}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <div key={isWhole} ref={log} class="transcript" role="log" aria-label="Transcript" tabIndex={0}>
        {events.slice(first).map((event, index) => (
          <p
            key={first + index}
            class={`${event.type === OWN_ANSWER ? "own-answer" : "event"}${event.turn === latestTurn ? " latest" : ""}`}
            translate={event.type !== OWN_ANSWER}
          >
            <MarkedText of={event} renamed={renamed} />
          </p>
        ))}
      </div>
    </div>
  );
}
