export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

export interface Settings {
  port: number;
  host: string;
  /** An absolute path, or a PostgreSQL URL. */
  database: string;
  publicUrl?: string;
  rateLimit: number;
  keepDays: number;
  trustProxy: number;
  corsOrigin?: string[];
  /** The files of programs to offer beside the built-in ones. */
  program?: string[];
  logLevel: (typeof LOG_LEVELS)[number];
}
