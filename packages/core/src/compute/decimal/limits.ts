export const NUMBER_LIMITS = {
  digits: 1_000,
  exponent: 1_000,
} as const;
