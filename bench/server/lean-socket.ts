// As much of a browser's WebSocket as the benchmark's players use. `ws` would cost the generator
// about as much for each message as the server spends on sending it.
import { connect, type Socket } from "node:net";

const OPCODE = { text: 1, close: 8, ping: 9, pong: 10 };
const MASK = [1, 2, 3, 4];
const KEY = "AAAAAAAAAAAAAAAAAAAAAA==";
/** All sockets read into it, so a read allocates nothing. */
const SHARED = Buffer.alloc(65_536);

/** Where the payload of the frame at an offset starts and ends, or null until all of it has come. */
function boundsOf(bytes: Buffer, at: number, end: number): [number, number] | null {
  const short = (bytes[at + 1] ?? 0) & 127;
  const start = at + (short < 126 ? 2 : short === 126 ? 4 : 10);
  if (start > end) return null;
  const length =
    short < 126 ? short : short === 126 ? bytes.readUInt16BE(at + 2) : bytes.readUInt32BE(at + 6);
  return start + length > end ? null : [start, start + length];
}

export class LeanSocket {
  onopen: (() => void) | null = null;
  /** `data` is null for a message that was not read. */
  onmessage: ((event: { data: string | null }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;
  readonly #socket: Socket;
  #unread: Buffer | null = null;
  #isOpen = false;
  #closeCode = 1006;

  constructor(url: string) {
    const { hostname, host, port, pathname, search } = new URL(url);
    const onread = { buffer: SHARED, callback: (length: number) => this.#read(length) };
    this.#socket = connect({ host: hostname, port: Number(port), noDelay: true, onread })
      .on("error", () => {})
      .on("close", () => this.onclose?.({ code: this.#closeCode }));
    this.#socket.write(
      `GET ${pathname}${search} HTTP/1.1\r\nHost: ${host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${KEY}\r\n\r\n`,
    );
  }

  /** Whether to read the text that begins at an offset. */
  protected wants(_bytes: Buffer, _start: number): boolean {
    return true;
  }

  #read(length: number): true {
    const bytes = this.#unread ? Buffer.concat([this.#unread, SHARED.subarray(0, length)]) : SHARED;
    const end = this.#unread ? bytes.length : length;
    let at = 0;
    if (!this.#isOpen) {
      // The server writes its answer to the upgrade in one piece.
      at = bytes.indexOf("\r\n\r\n") + 4;
      this.#isOpen = true;
      this.onopen?.();
    }
    for (let frame = boundsOf(bytes, at, end); frame; frame = boundsOf(bytes, at, end)) {
      const [start, stop] = frame;
      const opcode = bytes.readUInt8(at) & 15;
      if (opcode === OPCODE.ping) this.#write(OPCODE.pong, "");
      else if (opcode === OPCODE.close) {
        if (stop > start) this.#closeCode = bytes.readUInt16BE(start);
        this.close();
      } else {
        const isRead = opcode === OPCODE.text && this.wants(bytes, start);
        this.onmessage?.({ data: isRead ? bytes.toString("utf8", start, stop) : null });
      }
      at = stop;
    }
    this.#unread = at < end ? Buffer.from(bytes.subarray(at, end)) : null;
    return true;
  }

  #write(opcode: number, text: string): void {
    const length = Buffer.byteLength(text);
    const header = length < 126 ? [128 | length] : [128 | 126, length >> 8, length & 255];
    const start = 1 + header.length + MASK.length;
    const frame = Buffer.allocUnsafe(start + length);
    frame.set([128 | opcode, ...header, ...MASK]);
    frame.write(text, start);
    for (let at = 0; at < length; at++)
      frame[start + at] = (frame[start + at] ?? 0) ^ (MASK[at & 3] ?? 0);
    this.#socket.write(frame);
  }

  send(text: string): void {
    this.#write(OPCODE.text, text);
  }

  close(): void {
    this.#socket.destroy();
  }
}
