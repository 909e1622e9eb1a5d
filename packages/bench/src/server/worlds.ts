// Worlds that are valid, and as awkward as the limits allow.
const ROOMS = 498;
const MAX_BYTES = 256 * 1024;

const ids = Array.from({ length: ROOMS }, (_, index) => index.toString(36).padStart(2, "0")).map(
  (id) => `r${id}`,
);

function world(rooms: string[]): string {
  return `format: 1\ntitle: Awkward\nstart: hall\ndanger: 0\nrooms:\n${rooms.map((room) => `  ${room}\n`).join("")}`;
}

const hall = (exits: string[]): string => `hall: { name: Hall, text: Doors., exits: [${exits.join(",")}] }`;

/** One room has a door to each of the others. */
export const MANY_DOORS: string = world([
  hall(ids),
  ...ids.map((id) => `${id}: { name: The long gallery of ${id}, text: Dust., exits: [hall] }`),
]);

/** Every room leads to one whose name is 200 kB. */
export const LONG_NAME: string = world([
  hall(["vault"]),
  `vault: { name: ${"Vault".repeat(40_000)}, text: Dust., exits: [${ids.join(",")}] }`,
  ...ids.map(
    (id, index) => `${id}: { name: ${id}, text: Dust., exits: [vault,${ids[index + 1] ?? "hall"}] }`,
  ),
]);
/** The moves that visit all its rooms. */
export const LONG_NAME_TOUR: string[] = ["1", ...ids];

/** Nearly every byte is an exit. */
export const DENSE: string = world([
  hall(ids),
  ...ids.map((id, index) => {
    const exits = [...ids, ...ids].slice(index + 1, index + 119);
    return `${id}: { name: ${id}, text: Dust., exits: [${exits.join(",")}] }`;
  }),
]);

/** Each line is a fault that the parser reports. */
export const MALFORMED: string = "a: b: c\n]\n".repeat(Math.floor(MAX_BYTES / 10));
