export { answerIn, pageOfAnswers } from "./answers.ts";
export { assignLabels, type Label } from "./labels.ts";
export type * from "./results.ts";
export {
  admit,
  classFileName,
  classTitle,
  STUDENT_REMOVED,
  stepInClass,
  studentName,
  TITLE_LENGTH,
} from "./rules.ts";
export { classResults, type Student } from "./summary.ts";
export { addTurn, BLANK_TALLY, type Tally } from "./tally.ts";
