export const OPERATIONS = ["complement", "revcomp", "reverse", "compress", "expand"] as const;

export type Operation = (typeof OPERATIONS)[number];
