export { LeagueArena } from "./LeagueArena.tsx";
export { ArenaClock, ArenaPodium, ArenaTable } from "./parts.tsx";
export { type LiveArena, useArena } from "./use-arena.ts";
