import { type Ending, type Exit, exitsOf, itemName, type Room, roomOf, type World } from "../world/world.ts";

const ENDING_STYLES: Record<Ending, string> = {
  treasure: "fill:#fde68a,stroke:#92400e,color:#000",
  exit: "fill:#bbf7d0,stroke:#166534,color:#000",
  doom: "fill:#fecaca,stroke:#991b1b,color:#000",
};

/** The world as a Mermaid flowchart. Nodes are numbered, because an id such as `end` is a keyword there. */
export function toMermaid(world: World): string {
  const numbers = new Map(world.rooms.map(({ id }, index) => [id, index]));
  const node = (id: string): string => `r${numbers.get(id)}`;

  function arrows(room: Room, exit: Exit): string[] {
    const { to, needs, otherwise } = exit;
    const from = node(room.id);
    if (needs !== undefined) {
      const item = escaped(itemName(world, needs));
      const locked = `${from} -.->|"needs ${item}"| ${node(to)}`;
      return otherwise === undefined
        ? [locked]
        : [locked, `${from} -.->|"without ${item}"| ${node(otherwise)}`];
    }

    const far = roomOf(world, to);
    const back = far === room ? undefined : exitsOf(far).find((candidate) => candidate.to === room.id);
    if (!back) return [`${from} -->${far.ending || far === room ? "" : '|"one way"|'} ${node(to)}`];
    if (back.needs !== undefined) return [`${from} --> ${node(to)}`];
    return (numbers.get(room.id) as number) < (numbers.get(to) as number) ? [`${from} <--> ${node(to)}`] : [];
  }

  const lines = [
    ...world.rooms.map((room) => node(room.id) + box(world, room)),
    ...world.rooms.flatMap((room) => exitsOf(room).flatMap((exit) => arrows(room, exit))),
    ...Object.entries(ENDING_STYLES).map(([kind, style]) => `classDef ${kind} ${style}`),
  ];
  return `flowchart TD\n${lines.map((line) => `  ${line}\n`).join("")}`;
}

function box(world: World, room: Room): string {
  const rows = [
    room.name,
    room.id === world.start && "start",
    ...room.finds.map((item) => `finds ${itemName(world, item)}`),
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
