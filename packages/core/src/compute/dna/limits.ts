import { MIB } from "../../limits.ts";

export const DNA_LIMITS = {
  expandedBases: 10_000_000,
  recordBytes: 1024 * MIB,
} as const;
