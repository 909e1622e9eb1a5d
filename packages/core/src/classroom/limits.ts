export const CLASS_LIMITS = {
  students: 500,
  pageAnswers: 200,
  /** Room for the longest answer many times over. */
  pageLetters: 500_000,
} as const;
