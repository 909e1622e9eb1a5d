import type { Outcome } from "./update.ts";

/** An outcome in words, for a program that has no screen of its own. `seat` is the reader's, if they hold just one. */
export function endingOf({ result, ...fields }: Outcome, seat?: number): string {
  const { winner, ...rest } = fields;
  const isSeat = Number.isInteger(winner);
  const verdict = isSeat ? (winner === seat ? "you win" : `Player ${Number(winner) + 1} wins`) : result;
  const details = Object.entries(isSeat ? rest : fields).filter(
    ([, value]) => value !== null && typeof value !== "object",
  );
  const heading = verdict === "ended" || verdict === "quit" ? "Game over." : `Game over: ${verdict}.`;
  return [heading, ...details.map(([name, value]) => `${inWords(name)}: ${value}.`)].join(" ");
}

/** `bestScore` gives "Best score". */
function inWords(name: string): string {
  return (
    name.charAt(0).toUpperCase() +
    name.slice(1).replace(/\p{Lu}\p{Ll}/gu, (start) => ` ${start.toLowerCase()}`)
  );
}
