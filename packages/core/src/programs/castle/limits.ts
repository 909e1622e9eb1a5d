import { KIB } from "../../limits.ts";

export const WORLD_LIMITS = {
  bytes: 256 * KIB,
  rooms: 500,
  items: 16,
  checkerStates: 1_000_000,
} as const;
