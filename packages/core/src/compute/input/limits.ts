import { MIB } from "../../limits.ts";

export const INPUT_LIMITS = {
  lineBytes: 256 * MIB,
  workbookBytes: 50 * MIB,
} as const;
