import type { Socket } from "node:net";
import { type Client, ClientState, getMessageBytes, Protocol } from "@colyseus/core";
import * as ws from "ws";

/** A message, encoded and framed once for however many get it. */
export interface Frame {
  readonly message: Uint8Array;
  readonly framed: Buffer;
}

const BINARY = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };
const { Sender } = ws as unknown as {
  Sender: { frame(data: Uint8Array, options: typeof BINARY): Buffer[] };
};

export function frameOf(type: string, content: object): Frame {
  const message = getMessageBytes.raw(Protocol.ROOM_DATA, type, content);
  return { message, framed: Buffer.concat(Sender.frame(message, BINARY)) };
}

/**
 * One write, past the work that `ws` would do again for each client and message. It keeps its place
 * among what `ws` sends, since that writes at once when there is no compression.
 */
export function sendFrames(client: Client, frames: readonly Frame[]): void {
  const socket = client.ref as ws.WebSocket & { _socket: Socket };
  const [first] = frames;
  if (client.state !== ClientState.JOINED || socket.readyState !== socket.OPEN) {
    for (const { message } of frames) client.enqueueRaw(message);
  } else if (first) {
    socket._socket.write(
      frames.length > 1 ? Buffer.concat(frames.map(({ framed }) => framed)) : first.framed,
    );
  }
}
