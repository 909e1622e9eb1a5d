import { presentTurn } from "../engine/present.ts";
import type { Program } from "../engine/program.ts";
import { resumeSession } from "../engine/resume.ts";
import { type Session, startSession } from "../engine/session.ts";
import type { Prompt } from "../engine/update.ts";
import { guard } from "../outside/guard.ts";
import { isSameJson } from "../outside/plain-data.ts";
import { unwrap } from "../result.ts";
import { quote } from "../text/printable.ts";
import { listed } from "../text/wording.ts";
import {
  askedSeats,
  assert,
  type ConformanceSettings,
  forEachPrompt,
  fork,
  type Game,
  histories,
  playGames,
  withContext,
} from "./games.ts";
import { keepsSecrets } from "./secrets.ts";

export interface Check {
  name: string;
  /** Throws if the program fails it. */
  run(): void;
}

/** Checks a seat's prompt in one game. `branch` makes a new session at that point. */
type PromptCheck = (branch: () => Session, seat: number, prompt: Prompt) => void;

const NONSENSE = ["constructor", "__proto__", "toString", "\u001b[2J", "\0", "", "1e999", "x".repeat(40_000)];
const RESUME_EVERY = 3;

/**
 * What every program must do, checked by seeded random play. It works with any test runner.
 *
 * @example
 * import { test } from "node:test";
 * for (const { name, run } of conformance(guess)) test(name, run);
 */
export function conformance(defined: Program, settings: ConformanceSettings = {}): Check[] {
  const program = guard(defined);
  let played: Game[] | undefined;
  const games = (): Game[] => (played ??= playGames(program, settings));

  const inEveryGame = (check: (game: Game, program: Program) => void) => (): void => {
    for (const game of games()) withContext(game.label, () => check(game, program));
  };
  const atEveryPrompt = (check: PromptCheck): (() => void) =>
    inEveryGame((game) =>
      forEachPrompt(game, (turn, seat, prompt) => check(() => fork(game, turn), seat, prompt)),
    );

  const checks = {
    "gives the same updates for the same seed and inputs": inEveryGame(repeats),
    "resumes from a save, and goes on as the unbroken game did": inEveryGame(resumes),
    "sends printable text, and never the seed": inEveryGame(sendsSafely),
    "takes nonsense, or says why not": atEveryPrompt(survivesNonsense),
    "understands every choice, by value and by label": atEveryPrompt(understandsChoices),
    "helps and quits at every prompt that is not verbatim": atEveryPrompt(helpsAndQuits),
    "shows one seat nothing of the other's secret": () => keepsSecrets(games(), settings),
    "asks every seat something": () => asksEverySeat(games()),
    "has no cell whose choice is never offered": () => offersEveryCell(games()),
    "reaches every type of event": () => reachesEveryEvent(program, games()),
  };
  return Object.entries(checks).map(([name, run]) => ({ name: `${program.id} ${name}`, run }));
}

function repeats(game: Game, program: Program): void {
  const session = unwrap(startSession(program, { seed: game.seed, options: game.options as object }));
  for (const input of game.inputs) session.send(input);
  assert(
    isSameGame(session, fork(game)),
    "A second play differed. Roll dice only with `random`, and use no clock.",
  );
}

function resumes(game: Game, program: Program): void {
  for (let cut = game.inputs.length; cut >= 0; cut -= RESUME_EVERY) {
    const { session } = unwrap(resumeSession(program, fork(game, cut).save()));
    for (const input of game.inputs.slice(cut)) session.send(input);
    assert(isSameGame(session, fork(game)), `It went on differently from a save of turn ${cut}.`);
  }
}

function sendsSafely(game: Game): void {
  for (const update of histories(fork(game))) {
    assert(!JSON.stringify(update).includes(game.seed), "An update holds the seed.");
    const { rows = [], facts = [] } = update.scene ?? {};
    const texts = [...rows.flat(), ...facts].flatMap(Object.values).join("");
    assert(!/\p{Cc}/u.test(texts), "The scene holds control characters.");
    for (const { type, text } of update.events) {
      assert(
        /^\P{Cc}+(\n\P{Cc}*)*$/u.test(text),
        `The text of ${type} is blank, or holds control characters.`,
      );
    }
  }
}

const survivesNonsense: PromptCheck = (branch, seat) => {
  for (const text of NONSENSE) {
    const sent = branch().send({ seat, text });
    const isClear = sent.ok || /^[a-z_]+ \P{Cc}{10,400}$/u.test(`${sent.error.code} ${sent.error.message}`);
    assert(
      isClear,
      `The refusal of ${quote(text)} must be a printable sentence of 10 to 400 characters. Echo text with quote().`,
    );
  }
};

const understandsChoices: PromptCheck = (branch, seat, { choices = [] }) => {
  for (const { value, label } of choices) {
    const byValue = branch().send({ seat, text: value });
    const byLabel = branch().send({ seat, text: ` ${label.toUpperCase()} ` });
    assert(byValue.ok, `It refused its own choice ${quote(value)}.`);
    assert(isSameJson(byLabel, byValue), `The label ${quote(label)} did not act as its value. Use pick().`);
  }
};

const helpsAndQuits: PromptCheck = (branch, seat, prompt) => {
  if (prompt.verbatim) return;

  const session = branch();
  unwrap(session.send({ seat, text: "?" }));
  assert(unwrap(session.send({ seat, text: "QUIT" })).outcome !== null, "Quitting did not end it.");
};

function asksEverySeat(games: Game[]): void {
  const snapshots = games.flatMap(({ steps }) => steps.map(({ snapshot }) => snapshot));
  const asked = new Set(snapshots.flatMap(askedSeats).map(({ seat }) => seat));
  const idle = snapshots.flatMap(({ seats }) => [...seats.keys()]).find((seat) => !asked.has(seat));
  assert(idle === undefined, `Seat ${idle} had no prompt in any game.`);
}

function offersEveryCell(games: Game[]): void {
  const updates = games.flatMap(({ steps }) =>
    steps.flatMap(({ snapshot, turn }) => snapshot.seats.map((_, seat) => presentTurn(snapshot, seat, turn))),
  );
  const offered = new Set(updates.flatMap(({ prompt }) => prompt?.choices ?? []).map(({ value }) => value));
  const cell = updates
    .flatMap(({ scene }) => scene?.rows.flat() ?? [])
    .find(({ choice }) => choice !== undefined && !offered.has(choice));
  assert(
    !cell,
    `No prompt offered the cell's choice ${quote(cell?.choice ?? "")}. It must be a choice's value.`,
  );
}

function reachesEveryEvent(program: Program, games: Game[]): void {
  const seen = new Set(
    games.flatMap(({ steps }) => steps.flatMap(({ turn }) => turn.events.map(({ type }) => type))),
  );
  const unseen = Object.keys(program.events.fields).filter((type) => !seen.has(type));
  assert(
    unseen.length === 0,
    `No game had ${listed(unseen, "or")}. Give options, answers or scripts that lead there.`,
  );
}

function isSameGame(first: Session, second: Session): boolean {
  return first.save() === second.save() && isSameJson(histories(first), histories(second));
}
