// What the writing page's forms are built on. Play never imports it.

export type { Path } from "../world/problems.ts";
export {
  type Action,
  ENDINGS,
  type Ending,
  type Exit,
  type Room,
  variantsOf,
  type World,
} from "../world/world.ts";
export { EMPTY_WORLD, formProblems, readDraft, referencesTo } from "./draft.ts";
export { applyEdit, type Edit } from "./edits.ts";
