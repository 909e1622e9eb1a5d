// Checks that what a seat is shown is the same whichever answer another seat gives to a secret prompt.
import type { Prompt, Update } from "../engine/update.ts";
import { unwrap } from "../result.ts";
import { quote } from "../text/printable.ts";
import {
  askedSeats,
  assert,
  type ConformanceSettings,
  forEachPrompt,
  fork,
  type Game,
  USUAL_ANSWERS,
  withContext,
} from "./games.ts";

/** Pairs of one length, for games that take words or numbers of a fixed length. */
const TYPED_SECRETS = "a b 12 34 cat dog 123 456 fish bird 1234 5612 apple lemon orange banana".split(" ");

/** Fails if a secret shows, and also if a secret prompt never had two answers to compare. */
export function keepsSecrets(games: Game[], { answers }: ConformanceSettings): void {
  const wasCompared = new Map<string, boolean>();
  for (const game of games) {
    withContext(game.label, () =>
      forEachPrompt(game, (turn, seat, prompt) => {
        const { name, kind, secret, choices } = prompt;
        if (!secret || choices?.length === 1 || mayBeRevealed(game, turn, seat)) return;
        const played = game.inputs.slice(turn, turn + 1).map(({ text }) => text);
        const texts = choices?.map(({ value }) => value) ?? [
          ...(answers?.[name] ?? []),
          ...played,
          ...USUAL_ANSWERS[kind],
          ...TYPED_SECRETS,
        ];
        const compared = compare(game, turn, seat, prompt, texts);
        if (compared !== undefined) wasCompared.set(name, compared || wasCompared.get(name) === true);
      }),
    );
  }
  for (const [name, compared] of wasCompared) {
    assert(
      compared,
      `The secret prompt ${quote(name)} was not checked. Supply two different answers of one length that it accepts, as in { answers: { ${name}: ["…", "…"] } }.`,
    );
  }
}

/** Whether every other seat is waiting with a secret of its own given, as when all choose at once. */
function mayBeRevealed({ steps, inputs }: Game, turn: number, seat: number): boolean {
  const promptOf = (other: number, after: number): Prompt | undefined => {
    const step = steps[after];
    return step && askedSeats(step.snapshot).find((asked) => asked.seat === other)?.prompt;
  };
  const others = [...(steps[turn]?.snapshot.seats.keys() ?? [])].filter((other) => other !== seat);
  return others.every((other) => {
    const latest = inputs.slice(0, turn).findLastIndex((input) => input.seat === other);
    return !promptOf(other, turn) && promptOf(other, latest)?.secret;
  });
}

/**
 * Whether two answers could be compared. Undefined if the answers end the game, which leaves nothing to hide.
 * Typed answers are compared only with those of the same length, since a game may show that.
 */
function compare(
  game: Game,
  turn: number,
  seat: number,
  { choices }: Prompt,
  texts: string[],
): boolean | undefined {
  let hasCompared = false;
  let hasEnded = false;
  const { seats } = fork(game, turn);
  for (const other of [...Array(seats).keys()].filter((each) => each !== seat)) {
    const seen = new Map<number, { view: string; events: string }>();
    for (const text of texts) {
      const session = fork(game, turn);
      const received: Update[] = [];
      session.subscribe(other, (update) => received.push(update));
      const sent = session.send({ seat, text });
      hasEnded ||= session.outcome !== null && text.toLowerCase() !== "quit";
      if (!sent.ok || session.outcome || sent.value.events[0]?.type === "helped") continue;
      // Two spellings of one answer cause the same events, and comparing those would prove nothing.
      const events = JSON.stringify(session.inspect().events);
      if (choices) unwrap(session.send({ seat: other, text: "quit" }));

      const length = choices ? 0 : text.length;
      const view = JSON.stringify([received, session.history(other)]);
      const first = seen.get(length) ?? { view, events };
      assert(first.view === view, `Seat ${other} can tell what seat ${seat} ${choices ? "chose" : "typed"}.`);
      hasCompared ||= first.events !== events;
      seen.set(length, first);
    }
  }
  return hasCompared || (hasEnded ? undefined : false);
}
