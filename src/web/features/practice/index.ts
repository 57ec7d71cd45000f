export { PracticeLink } from "./PracticeLink.tsx";
export { PractiseMisses } from "./PractiseMisses.tsx";
