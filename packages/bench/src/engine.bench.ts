// Two-seat paper-rock-scissors through a Parlor session, beside a minimal XState actor.
//
// Both play the same 16,000 turns: two moves and two yeses a round. The session is the built library's. It
// parses text, keeps its log, and makes the sender's view, prompt and event texts on each turn. The actor
// only keeps the phase and the score. The median ratio of 21 pairs, after a warm-up, with equal final scores.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { seededRandom } from "@parlor/core/engine";
import { ROOT } from "@parlor/harness/commands";
import { assign, createActor, setup } from "xstate";
import { type Figure, interleave } from "./measure.ts";

const library = pathToFileURL(join(ROOT, "packages/core/dist/index.js")).href;
const { rps, startSession }: typeof import("@parlor/core") = await import(library);

const ROUNDS = 4_000;
const MOVES = ["r", "p", "s"];

const roll = seededRandom("bench")("moves");
const INPUTS = Array.from({ length: ROUNDS }).flatMap(() => [
  { type: "move" as const, seat: 0, text: MOVES[roll(0, 2)] as string },
  { type: "move" as const, seat: 1, text: MOVES[roll(0, 2)] as string },
  { type: "again" as const, seat: 0, text: "y" },
  { type: "again" as const, seat: 1, text: "y" },
]);

const machine = setup({
  types: { context: {} as { first: number; score: number[] }, events: {} as (typeof INPUTS)[number] },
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
          target: "noYes",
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

function playParlor(): unknown {
  const started = startSession(rps, { options: { opponent: "remote" } });
  if (!started.ok) throw new Error(started.error.message);

  const session = started.value;
  session.send({ seat: 0, text: "Ada" });
  session.send({ seat: 1, text: "Bo" });
  for (const input of INPUTS) session.send(input);
  return session.history(0, session.turn).view?.score;
}

function playXState(): unknown {
  const actor = createActor(machine).start();
  for (const input of INPUTS) actor.send(input);
  return actor.getSnapshot().context.score;
}

function turnsASecond(play: () => unknown): number {
  const start = performance.now();
  play();
  return (1000 * INPUTS.length) / (performance.now() - start);
}

export default async function engine(): Promise<Figure[]> {
  if (String(playParlor()) !== String(playXState())) throw new Error("The two sides played different games.");

  const { ratio, ours, peer } = await interleave(
    21,
    () => turnsASecond(playParlor),
    () => turnsASecond(playXState),
  );
  const detail = `${Math.round(ours / 1000)},000 against ${Math.round(peer / 1000)},000`;
  return [{ what: "Turns a second, over XState's", value: ratio, unit: "×", atLeast: 1, detail }];
}
