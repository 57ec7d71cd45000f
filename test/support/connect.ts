import { WebSocket } from "ws";

// Node 20 has no WebSocket, and that of later versions costs far more than this one.
Object.assign(globalThis, { WebSocket });

export { connectToRoom } from "../../src/protocol/connection.ts";
