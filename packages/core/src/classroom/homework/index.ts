export { writeArchive } from "./archive.ts";
export { type Found, findHandIns, markFound } from "./find.ts";
export { linkTo } from "./hand-in.ts";
export { homeworkKey, newHomework, worksheet } from "./homework.ts";
export { HOMEWORK_LIMITS } from "./limits.ts";
export { cachedMarker, handInCode, type MarkedHandIn } from "./marking.ts";
export {
  gradebook,
  gradebookCell,
  gradebookCsv,
  gradebookHeading,
  groupHandIns,
  type HomeworkResults,
  homeworkResults,
} from "./results.ts";
