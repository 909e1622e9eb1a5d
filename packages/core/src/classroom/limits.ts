export const CLASS_LIMITS = {
  students: 500,
  pageAnswers: 200,
  /** The most letters in one page of a student's answers. The longest answer fits many times over. */
  pageLetters: 500_000,
} as const;
