export const OPERATIONS = [
  "complement",
  "revcomp",
  "reverse",
  "compress",
  "expand",
  "transcribe",
  "translate",
] as const;

export type Operation = (typeof OPERATIONS)[number];
