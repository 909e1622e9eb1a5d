// The package's public surface.

export { crudWeight } from "./compute/crud/index.ts";
export type { Numeric } from "./compute/decimal/index.ts";
export {
  type Alphabet,
  complement,
  compress,
  expand,
  reverse,
  reverseComplement,
  type StrandOptions,
  type TranscribeOptions,
  type TranslateOptions,
  transcribe,
  translate,
} from "./compute/dna/index.ts";
export { type Summary, summarize } from "./compute/stats/index.ts";
export type {
  Choice,
  ErrorCode,
  Failure,
  Input,
  OptionChoice,
  Outcome,
  Program,
  Prompt,
  Result,
  Scene,
  Seat,
  Session,
  Update,
  UpdateEvent,
} from "./engine/index.ts";
export { localSeat } from "./engine/index.ts";
export { resumeSession, startSession } from "./library-sessions.ts";
export { type CastleNarration, type CastleView, castle } from "./programs/castle/index.ts";
export {
  type ComplementNarration,
  type ComplementView,
  complementDialogue,
} from "./programs/complement/index.ts";
export { type CrudNarration, type CrudView, crudDialogue } from "./programs/crud/index.ts";
export { type QuizNarration, type QuizView, quiz } from "./programs/quiz/index.ts";
export { type RpsNarration, type RpsView, rps } from "./programs/rps/index.ts";
export { type StatsNarration, type StatsView, statsDialogue } from "./programs/stats/index.ts";
