export { LeaguePlaces } from "./LeaguePlaces.tsx";
export { syncLeagues } from "./posting.ts";
