export { inAWeek } from "./due.ts";
export { HomeworkRules } from "./HomeworkRules.tsx";
export { WordName } from "./Results.tsx";
