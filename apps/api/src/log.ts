import { type Logger, pino } from "pino";

export type Log = Logger;

export const STRAY_ERROR = "An error was thrown outside any request";

/** JSON lines on standard error. Nothing from a request goes in, since paths and bodies hold secrets. */
export function createLog(level: string): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // A driver's error carries the query's values in its other fields.
      serializers: {
        error: (error?: Error) => ({ message: error?.message ?? String(error), stack: error?.stack }),
      },
    },
    process.stderr,
  );
}
