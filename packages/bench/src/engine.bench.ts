// Two-seat paper-rock-scissors through a Parlor session, beside a minimal XState actor.
//
// Both play the same 16,000 turns, in two ways: as single rounds of two moves and two yeses, and as eight long
// matches, which are all moves. The session is the built library's. It parses text, keeps its log, and makes
// the sender's view, prompt and event texts on each turn. The actor only keeps the phase and the score. The
// median ratio of 21 pairs, after a warm-up, with equal final scores.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { seededRandom } from "@parlor/core/engine";
import { ROOT } from "@parlor/harness/commands";
import { type AnyStateMachine, assign, createActor, setup } from "xstate";
import { type Figure, interleave } from "./measure.ts";

const library = pathToFileURL(join(ROOT, "packages/core/dist/index.js")).href;
const { rps, startSession }: typeof import("@parlor/core") = await import(library);

const TURNS = 16_000;
const MOVES = ["r", "p", "s"];

interface Input {
  type: "move" | "again";
  seat: number;
  text: string;
}

/** The sessions to play, each as its inputs. */
interface Workload {
  what: string;
  bestOf: number;
  sessions: Input[][];
}

const roll = seededRandom("bench")("moves");
const move = (seat: number): Input => ({ type: "move", seat, text: MOVES[roll(0, 2)] as string });
const yes = (seat: number): Input => ({ type: "again", seat, text: "y" });

function repeat<Item>(times: number, make: () => Item[]): Item[] {
  return Array.from({ length: times }).flatMap(make);
}

const WORKLOADS: Workload[] = [
  {
    what: "Single rounds",
    bestOf: 1,
    sessions: [repeat(TURNS / 4, () => [move(0), move(1), yes(0), yes(1)])],
  },
  // A thousand rounds leave each player far from the 500 wins that would end the match.
  {
    what: "Best of 999",
    bestOf: 999,
    sessions: repeat(TURNS / 2_000, () => [repeat(1_000, () => [move(0), move(1)])]),
  },
];

function machineFor(bestOf: number): AnyStateMachine {
  return setup({
    types: { context: {} as { first: number; score: number[] }, events: {} as Input },
  }).createMachine({
    context: { first: 0, score: [0, 0] },
    initial: "noMoves",
    states: {
      noMoves: {
        on: {
          move: { target: "oneMove", actions: assign({ first: ({ event }) => MOVES.indexOf(event.text) }) },
        },
      },
      oneMove: {
        on: {
          move: {
            target: bestOf === 1 ? "noYes" : "noMoves",
            actions: assign({
              score: ({ context, event }) => {
                const winner = ((context.first - MOVES.indexOf(event.text) + 3) % 3) - 1;
                return context.score.map((points, player) => (player === winner ? points + 1 : points));
              },
            }),
          },
        },
      },
      noYes: { on: { again: "oneYes" } },
      oneYes: { on: { again: "noMoves" } },
    },
  });
}

function playParlor(bestOf: number, inputs: Input[]): unknown {
  const started = startSession(rps, { options: { opponent: "remote", bestOf } });
  if (!started.ok) throw new Error(started.error.message);

  const session = started.value;
  session.send({ seat: 0, text: "Ada" });
  session.send({ seat: 1, text: "Bo" });
  for (const input of inputs) session.send(input);
  return session.history(0, session.turn).view?.score;
}

function playXState(machine: AnyStateMachine, inputs: Input[]): unknown {
  const actor = createActor(machine).start();
  for (const input of inputs) actor.send(input);
  return actor.getSnapshot().context.score;
}

function turnsASecond(play: () => unknown): number {
  const start = performance.now();
  play();
  return (1000 * TURNS) / (performance.now() - start);
}

async function compare({ what, bestOf, sessions }: Workload): Promise<Figure> {
  const machine = machineFor(bestOf);
  const parlor = (): unknown => sessions.map((inputs) => playParlor(bestOf, inputs));
  const xstate = (): unknown => sessions.map((inputs) => playXState(machine, inputs));
  if (String(parlor()) !== String(xstate())) throw new Error("The two sides played different games.");

  const { ratio, ours, peer } = await interleave(
    21,
    () => turnsASecond(parlor),
    () => turnsASecond(xstate),
  );
  const detail = `${Math.round(ours / 1000)},000 against ${Math.round(peer / 1000)},000`;
  return { what: `${what}: turns a second, over XState's`, value: ratio, unit: "×", atLeast: 2, detail };
}

export default async function engine(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const workload of WORKLOADS) figures.push(await compare(workload));
  return figures;
}
