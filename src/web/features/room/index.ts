export { LastRoomLink } from "./LastRoomLink.tsx";
export { openRoom } from "./send-pack.ts";
