export { PractiseMisses } from "./PractiseMisses.tsx";
export { practiceDue } from "./waiting.ts";
