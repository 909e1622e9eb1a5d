export const CLASS_LIMITS = {
  students: 500,
  pageAnswers: 200,
  /** A page's limit on letters, which is many times the longest answer. */
  pageLetters: 500_000,
} as const;
