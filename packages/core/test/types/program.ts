// Compiled by `tsc`, and never run. Each marked line is a mistake that must fail to compile.
import {
  type Definition,
  defineProgram,
  field,
  integerOption,
  ok,
  type Program,
} from "../../src/authoring.ts";
import { quiz, startSession } from "../../src/index.ts";

const events = { guessed: { guess: field.integer() } };
const options = { most: integerOption("The largest number", { min: 2, max: 9, default: 5 }) };
type Guess = Definition<
  typeof options,
  typeof events,
  { most: number },
  number,
  { tries: number },
  { type: "guessed"; text: string }
>;

const sound: Guess = {
  id: "guess",
  title: "Guess",
  options,
  events,
  initial: () => 0,
  start: () => [{ type: "guessed", guess: 1 }],
  decide: () => ok([{ type: "guessed", guess: 1 }]),
  evolve: (tries) => tries + 1,
  prompt: () => null,
  help: {},
  view: (tries) => ({ tries }),
  outcome: () => null,
  describe: ({ type }) => ({ type, text: "Guessed." }),
};

defineProgram({
  ...sound,
  // @ts-expect-error: the event is not declared.
  start: () => [{ type: "geussed", guess: 1 }],
});
defineProgram({
  ...sound,
  // @ts-expect-error: the field has the wrong type.
  decide: () => ok([{ type: "guessed", guess: "1" }]),
});
defineProgram({
  ...sound,
  // @ts-expect-error: the event has no such field.
  evolve: (tries, event) => tries + event.count,
});
defineProgram({
  ...sound,
  // @ts-expect-error: the view has no such field.
  progress: (view) => view.score,
});

const { view: _, ...viewless } = sound;
// @ts-expect-error: a required part is missing.
defineProgram(viewless);

// @ts-expect-error: the view is not the one that the program's type promises.
defineProgram(sound) satisfies Program<object, { score: number }>;

// @ts-expect-error: the option has the wrong type.
const started = startSession(quiz, { options: { length: "8" } });
if (started.ok) {
  const { view, events } = started.value.history(0);
  // @ts-expect-error: the quiz's view has no such field.
  view?.room;
  // @ts-expect-error: the quiz has no such event.
  events.find(({ type }) => type === "arrived");
}
