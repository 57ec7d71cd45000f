export { LastRoomLink } from "./LastRoomLink.tsx";
export { openRoom, ownParts } from "./send-pack.ts";
