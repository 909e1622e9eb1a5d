export const CRUD_LIMITS = {
  days: 1_000_000,
  rows: 1_000,
} as const;
