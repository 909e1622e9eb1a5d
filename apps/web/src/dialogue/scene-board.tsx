import "./scene.css";
import type { Cell, Scene, Tone } from "@parlor/core/engine";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { MarkedText } from "../ui/marked-text.tsx";
import { AnswerForm } from "./answer-form.tsx";
import type { BoardModule, BoardProps } from "./board.ts";
import { Choices } from "./choices.tsx";
import type { Game } from "./use-game.ts";

/** Each tone's mark, so that none depends on colour. */
const MARKS: Record<Tone, string> = { good: "✓", near: "~", bad: "✕", first: "●", second: "◇" };
const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const sceneBoard: BoardModule = { Board, placesAnswerForm: true };

/** A program's scene, what has just happened, and the choices that are not cells. */
function Board({ game }: BoardProps): VNode {
  const { rows, facts = [] } = game.scene as Scene;
  const inGrid = new Set(rows.flat().map(({ choice }) => choice));
  const choices = game.prompt?.choices?.filter(({ value }) => !inGrid.has(value)) ?? [];
  const latest = game.events.filter(
    ({ turn, type }) => turn === game.events.at(-1)?.turn && type !== "helped",
  );

  return (
    <section class="board stack" aria-label="Board">
      {rows.length > 0 && <Grid game={game} rows={rows} />}
      {facts.length > 0 && (
        <dl class="scene-facts">
          {facts.map(({ label, value }) => (
            <div>
              <dt class="hint">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {/* A screen reader has heard this from the transcript, which on a phone is off screen. */}
      <div class="scene-news" aria-hidden="true">
        {latest.map((event) => (
          <p>
            <MarkedText of={event} />
          </p>
        ))}
      </div>
      <AnswerForm
        game={game}
        choices={
          game.prompt &&
          choices.length > 0 && <Choices game={{ ...game, prompt: { ...game.prompt, choices } }} />
        }
      />
    </section>
  );
}

/** The grid is one stop for Tab, and the arrow keys move within it. */
function Grid({ game, rows }: { game: Game; rows: Scene["rows"] }): VNode {
  const table = useRef<HTMLTableElement>(null);
  const [[row, column], setPlace] = useState([0, 0]);
  // Once there are buttons, every cell stays one, so that the focus stays where it is from turn to turn.
  const hasButtons = useRef(false);
  hasButtons.current ||= rows.flat().some(({ choice }) => choice !== undefined);
  const columns = Math.max(...rows.map(({ length }) => length));
  const isWordy = rows.flat().some(({ text }) => Array.from(text).length > 2 && /[\p{L}\d]/u.test(text));
  const stop = rows[row]?.[column] ?? rows.flat()[0];

  function move(event: KeyboardEvent): void {
    const [down, across] = ARROWS[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    table.current?.rows[row + down]?.cells[column + across]?.querySelector("button")?.focus();
  }

  function renderCell(cell: Cell, place: [number, number]): VNode {
    const { text, label, tone, choice } = cell;
    const offered = game.prompt?.choices?.find(({ value }) => value === choice);
    const name = label ?? [text.trim() || offered?.label || "empty", tone].filter(Boolean).join(", ");
    const props = {
      class: `cell ${tone ?? ""}`,
      "data-mark": tone && MARKS[tone],
      "aria-label": name,
      translate: isWordy,
    };
    if (!hasButtons.current)
      return (
        <span role="img" {...props}>
          {text}
        </span>
      );
    const isStop = rows[row]?.[column] ? place[0] === row && place[1] === column : cell === stop;
    return (
      <button
        type="button"
        {...props}
        aria-disabled={!offered}
        tabIndex={isStop ? 0 : -1}
        data-next-focus={isStop || undefined}
        onFocus={() => setPlace(place)}
        onKeyDown={move}
        onClick={() => offered && game.choose(offered.value)}
      >
        {text}
      </button>
    );
  }

  return (
    <div class="scene-frame">
      <table
        ref={table}
        class={isWordy ? "scene wordy" : "scene"}
        aria-label="Scene"
        style={{ "--columns": columns }}
      >
        <tbody>
          {rows.map((cells, down) => (
            <tr>
              {cells.map((cell, across) => (
                <td>{renderCell(cell, [down, across])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
