// Plays the seeded games that the checks examine.
import { optionsJsonSchema } from "../engine/options.ts";
import type { Program } from "../engine/program.ts";
import { seededRandom } from "../engine/random.ts";
import { createSession, type Session } from "../engine/session.ts";
import type { Snapshot, Turn } from "../engine/snapshot.ts";
import { begin, type Input, type Stepped, step } from "../engine/step.ts";
import type { Prompt, Update } from "../engine/update.ts";
import { unwrap } from "../result.ts";

/** A game to play as written, for events that random play would seldom reach. */
export interface Script {
  options?: Record<string, unknown>;
  seed?: string;
  /** Each goes to the first seat that has a prompt. */
  inputs: readonly string[];
}

export interface ConformanceSettings {
  /** Options to play with, beside the defaults and each value of each choice. */
  options?: readonly Record<string, unknown>[];
  /** Texts to try at a prompt, by its name, beside its choices or the usual ones for its kind. */
  answers?: Readonly<Record<string, readonly string[]>>;
  scripts?: readonly Script[];
}

export interface Game {
  /** The options and seed, with which the game can be repeated by hand. */
  label: string;
  options: unknown;
  seed: string;
  inputs: Input[];
  /** The opening, and then the result of each input. */
  steps: Stepped[];
}

const GAMES = 6;
const MAX_ATTEMPTS = 30;

export const USUAL_ANSWERS: Record<Prompt["kind"], string[]> = {
  text: ["Ada", "", "<b>x</b>", "help"],
  integer: ["1", "2", "3", "7", "50", "-1"],
  decimal: ["1", "2.5", "10", "0", "-1"],
  strand: ["A", "ACG", "tt", "GATTACA"],
  choice: [],
};

export function playGames(program: Program, settings: ConformanceSettings): Game[] {
  const random = [...variations(program), ...(settings.options ?? [])].flatMap((options) =>
    Array.from({ length: GAMES }, (_, index) =>
      playAtRandom(program, options, `conformance ${index}`, settings),
    ),
  );
  return [...random, ...(settings.scripts ?? []).map((script) => playScript(program, script))];
}

/** The default options, and then each other value of each choice. */
function variations(program: Program): Record<string, unknown>[] {
  const others = Object.entries(optionsJsonSchema(program).properties).flatMap(([name, option]) =>
    (option.enum ?? []).filter((value) => value !== option.default).map((value) => ({ [name]: value })),
  );
  return [{}, ...others, ...otherTableSizes(program)];
}

/** The least and the greatest value of each number that changes how many seats there are. */
function otherTableSizes(program: Program): Record<string, unknown>[] {
  if (program.setup) return [];
  const seatsFor = (options: object): number | undefined => {
    const parsed = program.options.safeParse(options);
    return parsed.success ? program.seats?.(parsed.data) : undefined;
  };
  return Object.entries(optionsJsonSchema(program).properties)
    .flatMap(([name, { type, minimum, maximum }]) =>
      type === "integer" ? [{ [name]: minimum }, { [name]: maximum }] : [],
    )
    .filter((options) => ![undefined, seatsFor({})].includes(seatsFor(options)));
}

function playAtRandom(
  program: Program,
  options: unknown,
  seed: string,
  { answers }: ConformanceSettings,
): Game {
  const roll = seededRandom(seed)("player");
  const any = <Item>(list: readonly Item[]): Item => list[roll(0, list.length - 1)] as Item;
  const game = newGame(program, options, seed);

  for (let attempt = 0; attempt < MAX_ATTEMPTS && !latest(game).outcome; attempt++) {
    const { seat, prompt } = any(askedSeats(latest(game)));
    const values = prompt.choices?.map(({ value }) => value) ?? USUAL_ANSWERS[prompt.kind];
    // The last choice is often the one that stops, so it is drawn less.
    const texts = [...values, ...values.slice(0, -1), ...(answers?.[prompt.name] ?? [])];
    send(game, { seat, text: any(texts) ?? "" });
  }

  // A game that is still going ends by quitting, which has events of its own.
  const [asked] = askedSeats(latest(game));
  if (asked && !asked.prompt.verbatim) send(game, { seat: asked.seat, text: "quit" });
  return game;
}

function playScript(program: Program, { options = {}, seed = "conformance", inputs }: Script): Game {
  const game = newGame(program, options, seed);
  for (const text of inputs) {
    const seat = askedSeats(latest(game))[0]?.seat ?? 0;
    if (!send(game, { seat, text }))
      throw new Error(`A script's input "${text}" was refused, with ${game.label}.`);
  }
  return game;
}

function newGame(program: Program, options: unknown, seed: string): Game {
  const label = `the options ${JSON.stringify(options).slice(0, 200)} and the seed "${seed}"`;
  return { label, options, seed, inputs: [], steps: [unwrap(begin(program, { seed, options }))] };
}

function send(game: Game, input: Input): boolean {
  const stepped = step(latest(game), input);
  if (!stepped.ok) return false;

  game.inputs.push(input);
  game.steps.push(stepped.value);
  return true;
}

function latest({ steps }: Game): Snapshot {
  return (steps.at(-1) as Stepped).snapshot;
}

export function askedSeats({ origin, state, seats, outcome }: Snapshot): { seat: number; prompt: Prompt }[] {
  return seats.flatMap((_, seat) => {
    const prompt = outcome ? null : origin.program.prompt(state, seat);
    return prompt ? [{ seat, prompt }] : [];
  });
}

/** A new session from a game's state after one of its turns. */
export function fork({ steps }: Game, turn: number = steps.length - 1): Session {
  const turns: Turn[] = steps.slice(0, turn + 1).map((stepped) => stepped.turn);
  return createSession((steps[turn] as Stepped).snapshot, turns);
}

/** Calls `check` for each seat that is asked something after each turn. */
export function forEachPrompt(game: Game, check: (turn: number, seat: number, prompt: Prompt) => void): void {
  for (const [turn, { snapshot }] of game.steps.entries()) {
    const said = JSON.stringify(game.inputs.slice(0, turn).map(({ text }) => text));
    for (const { seat, prompt } of askedSeats(snapshot))
      withContext(`the inputs ${said}`, () => check(turn, seat, prompt));
  }
}

export function histories(session: Session): Update[] {
  return Array.from({ length: session.seats }, (_, seat) => session.history(seat));
}

export function assert(holds: boolean, message: string): void {
  if (!holds) throw new Error(message);
}

/** Runs a check, and adds the context to its error. */
export function withContext(place: string, check: () => void): void {
  try {
    check();
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\nWith ${place}.`, { cause });
  }
}
