import type { StoredEvent } from "../engine/events.ts";
import type { Program } from "../engine/program.ts";
import { withDefaults } from "../engine/schema.ts";
import type { Narration } from "../engine/update.ts";
import { LIMITS } from "../limits.ts";
import { ok } from "../result.ts";
import { quote } from "../text/printable.ts";
import { findDefinitionMistake } from "./definition.ts";
import { describeThrown, ProgramFault } from "./fault.ts";
import { freeze } from "./plain-data.ts";
import {
  checkDecision,
  checkEvents,
  checkJson,
  checkNarration,
  checkOutcome,
  checkPrompt,
  checkResult,
  checkScene,
  findLoss,
} from "./results.ts";

/** The program's own state, with the setup and seat count that a dry run needs. */
interface GuardedState {
  state: unknown;
  setup: unknown;
  seats: number;
}

/**
 * Wraps a program so that a mistake in it throws a `ProgramFault` that names the function at fault.
 *
 * Each turn gets a dry run first, so a turn that could not be shown or read back is never stored. Built-in programs
 * are guarded only in their tests.
 */
export function guard<Options, View, TNarration extends Narration>(
  program: Program<Options, View, TNarration>,
  source: string = program.id,
): Program<Options, View, TNarration> {
  const mistake = findDefinitionMistake(program);
  if (mistake) throw new ProgramFault(source, mistake);

  function fault(name: string, mistake: string, cause?: unknown): never {
    throw new ProgramFault(source, `${name} ${mistake}`, cause);
  }

  function call<Value>(name: string, run: () => Value, check?: (value: Value) => string | undefined): Value {
    let value: Value;
    try {
      value = run();
    } catch (thrown) {
      fault(name, `threw ${describeThrown(thrown)}`, thrown);
    }
    if (value instanceof Promise) {
      // An unhandled rejection would end the process.
      value.catch(() => {});
      fault(name, "cannot be async.");
    }

    const mistake = check?.(value);
    return mistake ? fault(name, mistake) : value;
  }

  function filledIn(event: StoredEvent): StoredEvent {
    const parsed = event && program.events.safeParse(event);
    return parsed?.success ? withDefaults(event, parsed.data) : event;
  }

  function dryRun(
    name: "start" | "decide" | "quit",
    before: GuardedState,
    given: readonly StoredEvent[],
  ): readonly StoredEvent[] {
    // Reading a save fills in any defaults, so they are filled in now too.
    const events = Array.isArray(given) ? given.map(filledIn) : given;
    const mistake = checkEvents(program, events);
    if (mistake) fault(name, mistake);

    const seats = Array.from({ length: before.seats }, (_, seat) => seat);
    let guardedState = before;
    for (const event of freeze(events)) {
      if (guarded.outcome(guardedState)) fault(name, `gave the event ${event.type} after the end.`);
      if (guarded.allows?.(guardedState, event) === false)
        fault("allows", `refuses the event ${event.type} from ${name}.`);
      guardedState = guarded.evolve(guardedState, event) as GuardedState;
      for (const seat of seats) guarded.describe(event, seat, guardedState.setup);
    }

    for (const seat of seats) {
      const view = guarded.view(guardedState, seat);
      guarded.scene?.(view);
    }
    if (guarded.outcome(guardedState)) return events;
    if (name === "quit") fault(name, "must give events that end the game.");

    const prompts = seats.flatMap((seat) => guarded.prompt(guardedState, seat) ?? []);
    if (prompts.length === 0) fault("prompt", "asks no seat anything, though the game has not ended.");
    for (const prompt of prompts.filter(({ verbatim }) => !verbatim)) {
      const topic = guarded.helpTopic?.(guardedState) ?? prompt.name;
      if (!Object.hasOwn(program.help, topic)) fault("help", `has no text under ${quote(topic)}.`);
    }
    return events;
  }

  const { setup, scene, quit, allows, upgrade, upgradeOptions, helpTopic, progress, retry, restartFrom } =
    program;
  const seats = (setup: unknown): number =>
    call(
      "seats",
      () => program.seats?.(setup) ?? 1,
      (count) =>
        Number.isInteger(count) && count >= 1 && count <= LIMITS.seats
          ? undefined
          : `must be from 1 to ${LIMITS.seats}, and gave ${count}.`,
    );

  // The default options are tried now, unless they need a setup step, or leave something undecided.
  const defaults = program.options.safeParse({});
  const isComplete =
    defaults.success &&
    Object.keys(defaults.data as object).length === Object.keys(program.options.shape).length;
  if (isComplete && !setup) seats(defaults.data);

  const guarded: Program<Options, View, TNarration> = {
    ...program,
    seats,
    setup: setup && {
      schema: setup.schema,
      from(options) {
        const result = call("setup", () => setup.from(options), checkResult);
        const loss = result.ok && findLoss(result.value, "setup", setup.schema);
        return loss ? fault("setup", `gave a result that would not survive a save: ${loss}.`) : result;
      },
    },

    // Frozen, so that a function that changes the state throws, rather than corrupting the game.
    initial: (setup): GuardedState => ({
      setup,
      seats: seats(setup),
      state: freeze(call("initial", () => program.initial(freeze(setup)), checkState)),
    }),
    evolve: (guardedState: GuardedState, event): GuardedState => ({
      ...guardedState,
      state: freeze(call("evolve", () => program.evolve(guardedState.state, event), checkState)),
    }),

    start: (guardedState: GuardedState, random) =>
      dryRun(
        "start",
        guardedState,
        call("start", () => program.start(guardedState.state, random)),
      ),
    decide(guardedState: GuardedState, input, random) {
      const result = call("decide", () => program.decide(guardedState.state, input, random), checkDecision);
      return result.ok ? ok(dryRun("decide", guardedState, result.value)) : result;
    },
    quit:
      quit &&
      ((guardedState: GuardedState, seat) =>
        dryRun(
          "quit",
          guardedState,
          call("quit", () => quit(guardedState.state, seat)),
        )),
    allows: allows && (({ state }: GuardedState, event) => call("allows", () => allows(state, event))),
    upgrade: upgrade && ((event, version) => call("upgrade", () => upgrade(event, version), checkUpgraded)),
    upgradeOptions:
      upgradeOptions &&
      ((options, version) => call("upgradeOptions", () => upgradeOptions(options, version), checkUpgraded)),

    prompt: ({ state }: GuardedState, seat) => call("prompt", () => program.prompt(state, seat), checkPrompt),
    helpTopic: helpTopic && (({ state }: GuardedState) => call("helpTopic", () => helpTopic(state))),
    view: ({ state }: GuardedState, seat) =>
      call(
        "view",
        () => program.view(state, seat),
        (view) => checkJson(view, "view"),
      ),
    scene: scene && ((view) => call("scene", () => scene(view), checkScene)),
    progress: progress && ((view) => String(call("progress", () => progress(view)))),
    outcome: ({ state }: GuardedState) => call("outcome", () => program.outcome(state), checkOutcome),
    retry: retry && (({ state }: GuardedState) => call("retry", () => retry(state))),
    restartFrom:
      restartFrom &&
      ((setup, { state }: GuardedState) => call("restartFrom", () => restartFrom(setup, state))),
    describe: (event, seat, setup) =>
      call("describe", () => program.describe(event, seat, setup), checkNarration),
  };
  return guarded;
}

/** The state that a guarded program's own functions see. */
export function unguarded(state: unknown): unknown {
  return (state as GuardedState).state;
}

function checkState(state: unknown): string | undefined {
  return state === undefined ? "must return a state." : undefined;
}

function checkUpgraded(value: unknown): string | undefined {
  return typeof value === "object" && value !== null
    ? undefined
    : "must return what it was given, in its new shape.";
}
