export const QUIZ_LIMITS = {
  bases: 10_000,
} as const;
