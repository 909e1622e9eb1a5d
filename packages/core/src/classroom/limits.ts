export const CLASS_LIMITS = {
  students: 500,
} as const;
