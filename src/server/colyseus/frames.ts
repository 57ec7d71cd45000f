import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import type { RoomMessage } from "../../protocol/messages.ts";

/**
 * One or more messages as they go over the wire, with a character for each byte. They are framed once
 * for however many get them, and Node writes such a string without making a buffer for it.
 */
export type Frames = string;

const WHOLE_TEXT = 0x81;

/** RFC 6455, section 5.2. A length takes 7, 16 or 64 bits. */
function headerFor(length: number): string {
  const [high, low] = [(length >> 8) & 255, length & 255];
  if (length < 126) return String.fromCharCode(WHOLE_TEXT, length);
  if (length < 65_536) return String.fromCharCode(WHOLE_TEXT, 126, high, low);
  const upper = [0, 0, 0, 0, length >> 24, (length >> 16) & 255];
  return String.fromCharCode(WHOLE_TEXT, 127, ...upper, high, low);
}

export function frameOf(...message: RoomMessage): Frames {
  const text = JSON.stringify(message);
  const length = Buffer.byteLength(text);
  return headerFor(length) + (length === text.length ? text : Buffer.from(text).toString("latin1"));
}

/**
 * The socket under a WebSocket. What is written to it keeps its place among what `ws` sends, since
 * that writes at once when there is no compression.
 */
export function wireOf(socket: WebSocket): Socket {
  return (socket as WebSocket & { _socket: Socket })._socket;
}
