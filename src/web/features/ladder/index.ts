export { Rating } from "./Rating.tsx";
export { Searching } from "./Searching.tsx";
export { useEnterDuel, useSeek } from "./use-seek.ts";
