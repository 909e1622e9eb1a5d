export { handInLink } from "./hand-in.ts";
export { type Homework, homeworkId, newHomework, worksheet } from "./homework.ts";
export { HOMEWORK_LIMITS } from "./limits.ts";
export { groupHandIns, type MarkedHandIn, markFile, markHandIn } from "./marking.ts";
