import { grouped, listed } from "../../../authoring.ts";
import { displayName } from "../words.ts";
import {
  type Action,
  actionsOf,
  type Ending,
  type Exit,
  exitsOf,
  itemOf,
  needsOf,
  type Room,
  roomOf,
  type World,
} from "../world/world.ts";

/** Mermaid draws nothing past these limits. Only its viewer can raise them. */
const MERMAID_LIMITS = { maxEdges: 500, maxTextSize: 50_000 };

const ENDING_STYLES: Record<Ending, string> = {
  treasure: "fill:#fde68a,stroke:#92400e,color:#000",
  exit: "fill:#bbf7d0,stroke:#166534,color:#000",
  doom: "fill:#fecaca,stroke:#991b1b,color:#000",
};

/**
 * The world as a Mermaid flowchart. Nodes are numbered, because an id such as `end` is a keyword there.
 * `note` says why Mermaid will not draw it, if it will not.
 */
export function toMermaid(world: World): { chart: string; note: string | undefined } {
  const numbers = new Map(world.rooms.map(({ id }, index) => [id, index]));
  const node = (id: string): string => `r${numbers.get(id)}`;

  function arrows(room: Room, exit: Exit): string[] {
    const { to, otherwise, hidden } = exit;
    const from = node(room.id);
    if (hasTerms(exit)) {
      const label = escaped([...(hidden ? ["hidden"] : []), ...termsOf(world, exit)].join(", "));
      const locked = `${from} ${needsOf(exit).length > 0 ? "-.->" : "-->"}|"${label}"| ${node(to)}`;
      return otherwise === undefined
        ? [locked]
        : [locked, `${from} -.->|"without ${escaped(namesOf(world, needsOf(exit)))}"| ${node(otherwise)}`];
    }

    const far = roomOf(world, to);
    const back = far === room ? undefined : exitsOf(far).find((candidate) => candidate.to === room.id);
    if (!back) return [`${from} -->${far.ending || far === room ? "" : '|"one way"|'} ${node(to)}`];
    if (hasTerms(back)) return [`${from} --> ${node(to)}`];
    return (numbers.get(room.id) as number) < (numbers.get(to) as number) ? [`${from} <--> ${node(to)}`] : [];
  }

  const edges = world.rooms.flatMap((room) => exitsOf(room).flatMap((exit) => arrows(room, exit)));
  const lines = [
    ...world.rooms.map((room) => node(room.id) + box(world, room)),
    ...edges,
    ...Object.entries(ENDING_STYLES).map(([kind, style]) => `classDef ${kind} ${style}`),
  ];
  const chart = `flowchart TD\n${lines.map((line) => `  ${line}\n`).join("")}`;
  return { chart, note: noteOn(edges.length, chart.length) };
}

function noteOn(edges: number, characters: number): string | undefined {
  const { maxEdges, maxTextSize } = MERMAID_LIMITS;
  if (edges <= maxEdges && characters <= maxTextSize) return undefined;

  return [
    `This chart has ${grouped(edges)} edges in ${grouped(characters)} characters, and Mermaid stops at`,
    `${maxEdges} edges or ${grouped(maxTextSize)} characters. Raise maxEdges and maxTextSize in your viewer's`,
    "configuration, or see the map on the writing page, /castle/write.",
  ].join(" ");
}

function hasTerms({ needs, spends, gives }: Exit): boolean {
  return Boolean(needs ?? spends ?? gives);
}

function termsOf(world: World, way: Exit | Action): string[] {
  const { spends = [], gives = [] } = way;
  const needs = needsOf(way).filter((item) => !spends.includes(item));
  return Object.entries({ needs, spends, gives }).flatMap(([verb, items]) =>
    items.length > 0 ? `${verb} ${namesOf(world, items)}` : [],
  );
}

function namesOf(world: World, items: string[]): string {
  return listed(
    items.map((item) => displayName(itemOf(world, item).name)),
    "and",
  );
}

function box(world: World, room: Room): string {
  const rows = [
    displayName(room.name),
    room.id === world.start && "start",
    ...room.finds.map((item) => `finds ${namesOf(world, [item])}`),
    ...actionsOf(room).map((action) =>
      [`action: ${displayName(action.label)}`, ...termsOf(world, action)].join(", "),
    ),
    room.danger !== undefined && `danger ${room.danger}`,
    room.ending && `ending: ${room.ending}`,
  ];
  const label = rows.flatMap((row) => (row ? escaped(row) : [])).join("<br>");
  return room.ending ? `(["${label}"]):::${room.ending}` : `["${label}"]`;
}

/** Keeps an author's text from being read as Mermaid, Markdown or HTML. */
function escaped(text: string): string {
  return text.replace(/["#$%&*;<>[\\\]_`{|}~]/g, (character) => `#${character.charCodeAt(0)};`);
}
