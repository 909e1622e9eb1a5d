import { MIB } from "../../limits.ts";

export const INPUT_LIMITS = {
  lineBytes: 256 * MIB,
} as const;
