export { openRoom, ownParts } from "./send-pack.ts";
