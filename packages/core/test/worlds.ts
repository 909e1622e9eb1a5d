/** A world file with one room to a line, from line 6. Each room's name and text are filled in. */
export function worldOf(rooms, { items = [], facts = [], danger = 2, format = 2 } = {}) {
  const [start] = Object.keys(rooms);
  const room = ([id, fields]) =>
    `  ${id}: ${JSON.stringify({ name: `The ${id}`, text: `In ${id}.`, ...fields })}`;
  const things = items.map((item) => `${item}: { name: a ${item} }`);
  return [
    `format: ${format}`,
    "title: Test",
    `start: ${start}`,
    `items: { ${[...things, ...facts.map((fact) => `${fact}: { hidden: true }`)].join(", ")} }`,
    "rooms:",
    ...Object.entries(rooms).map(room),
    `danger: ${danger}`,
  ].join("\n");
}
