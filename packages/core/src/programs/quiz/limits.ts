export const QUIZ_LIMITS = {
  bases: 10_000,
  each: 50,
} as const;
