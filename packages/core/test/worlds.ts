/** A world file with one room to a line, from line 6. Each room's name and text are filled in. */
export function worldOf(rooms, { items = [], danger = 2 } = {}) {
  const [start] = Object.keys(rooms);
  const room = ([id, fields]) =>
    `  ${id}: ${JSON.stringify({ name: `The ${id}`, text: `In ${id}.`, ...fields })}`;
  return [
    "format: 1",
    "title: Test",
    `start: ${start}`,
    `items: { ${items.map((item) => `${item}: { name: a ${item} }`).join(", ")} }`,
    "rooms:",
    ...Object.entries(rooms).map(room),
    `danger: ${danger}`,
  ].join("\n");
}
