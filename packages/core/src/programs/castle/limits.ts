export const WORLD_LIMITS = {
  bytes: 256 * 1024,
  rooms: 500,
  /** Each item is one bit of a number. */
  items: 30,
  itemsInFormat1: 16,
  /** Longer names are cut where they are shown. */
  nameCharacters: 120,
  checkerStates: 1_000_000,
  routeSteps: 1000,
  /** The longest reply to `map`. */
  mapCharacters: 32_000,
} as const;
