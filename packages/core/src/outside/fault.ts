/** A mistake in a program, as opposed to a refusal of what a player typed. */
export class ProgramFault extends Error {
  override name = "ProgramFault";

  /** `cause` is whatever the program threw. */
  constructor(program: string, mistake: string, cause?: unknown) {
    super(`${program}: ${mistake}`, { cause });
  }
}

/** What was thrown, with the line that threw it. */
export function describeThrown(thrown: unknown): string {
  if (!(thrown instanceof Error)) return String(thrown);

  const frames = thrown.stack?.split("\n").filter((line) => /^\s+at .*:\d+/.test(line)) ?? [];
  const frame = frames.find((line) => !/\b(node|data):/.test(line));
  return `${thrown.name}: ${thrown.message}${frame ? `\n${frame}` : ""}`;
}
