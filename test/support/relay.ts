import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A network between clients and a server on loopback, which can fail in several ways. */
export class Relay {
  /** The server's URL, with this relay's port. */
  url = "";
  /** New connections are hung up on. */
  down = false;
  /** Requests arrive, and their answers are lost. */
  deaf = false;
  readonly #pairs = new Set<{ sockets: Socket[]; silent: boolean }>();
  readonly #listener;
  #held: (() => void)[] | null = null;
  #lastWords: string | null = null;

  private constructor(port: number) {
    this.#listener = createServer({ noDelay: true }, (client) => this.#accept(client, port));
  }

  static async to(target: string) {
    const relay = new Relay(Number(new URL(target).port));
    await once(relay.#listener.listen(0, "127.0.0.1"), "listening");
    const { port } = relay.#listener.address() as AddressInfo;
    relay.url = target.replace(/(127\.0\.0\.1):\d+/, `$1:${port}`);
    return relay;
  }

  #accept(client: Socket, port: number) {
    if (this.down) return void client.destroy();
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    const pair = { sockets: [client, server], silent: false };
    this.#pairs.add(pair);
    const pass = (step: () => void) => {
      if (pair.silent) return;
      if (this.#held) this.#held.push(step);
      else step();
    };
    for (const [from, to] of [pair.sockets, pair.sockets.toReversed()]) {
      from.on("data", (bytes) => {
        if (this.deaf && from === server) return;
        const end = this.#lastWords ? bytes.indexOf(this.#lastWords) : -1;
        if (end < 0) return pass(() => to.write(bytes));
        pass(() => to.write(bytes.subarray(0, Math.max(0, end - 5))));
        pair.silent = true;
        this.#lastWords = null;
      });
      from.on("error", () => {});
      from.on("close", () => {
        pass(() => to.end());
        if (to.destroyed) this.#pairs.delete(pair);
      });
    }
  }

  /** Closes the connections that are open now. */
  cut() {
    for (const { sockets } of this.#pairs) for (const socket of sockets) socket.destroy();
  }

  /** The connections that are open now stay open, and never pass another byte. */
  silence() {
    for (const pair of this.#pairs) pair.silent = true;
  }

  /** The next connection to carry this query goes silent before its message, whose head has 5 bytes. */
  silenceBefore(query: string) {
    this.#lastWords = `${query}\0`;
  }

  /** Holds back all bytes, and delivers them when the result is called. */
  stall() {
    this.#held ??= [];
    return () => {
      const held = this.#held ?? [];
      this.#held = null;
      for (const step of held) step();
    };
  }

  close() {
    this.cut();
    this.#listener.close();
  }
}
