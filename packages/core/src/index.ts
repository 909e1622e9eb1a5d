// The package's public surface. Whatever is named here must keep working in every later release.
export { complement } from "./compute/dna/index.ts";
export type {
  Choice,
  Failure,
  Input,
  Outcome,
  Program,
  Prompt,
  Result,
  Seat,
  Session,
  Update,
  UpdateEvent,
} from "./engine/index.ts";
export { localSeat, resumeSession, startSession } from "./engine/index.ts";
export { type QuizView, quiz } from "./programs/quiz/index.ts";
export { type RpsView, rps } from "./programs/rps/index.ts";
