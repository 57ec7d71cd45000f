import { refuse } from "../../core/base/refusal.ts";
import type { Sought } from "../../protocol/answers.ts";
import type { Answer } from "../../protocol/failure.ts";
import { arrangeDuel } from "../ladder/duels.ts";
import { Queue, type Ticket } from "../ladder/queue.ts";
import type { Services } from "../services.ts";
import { paidBy } from "../storage/payer.ts";
import { HeldRoom } from "./held-room.ts";

/** No room's code looks like it. */
export const QUEUE_ID = "queue";
const TICK_MS = 100;
const UNLOAD_SECONDS = 15;

/** The one queue of a cluster. Nobody connects to it: its public methods are called across processes. */
export class QueueRoom extends HeldRoom {
  #queue!: Queue;
  #timer: NodeJS.Timeout | undefined;
  #emptySeconds = 0;

  async onCreate({ services }: { services: Services }): Promise<void> {
    await this.takeId(QUEUE_ID);
    const arrange = (pair: readonly [Ticket, Ticket]): Answer<{ code: string }> =>
      paidBy(pair[0].payer, () => arrangeDuel(services, pair[0], pair, Date.now())).catch(
        (error) => {
          services.log.error({ err: error }, "a rated match cannot be arranged");
          return refuse("not-saved");
        },
      );
    this.#queue = new Queue(arrange, () => performance.now());
  }

  start(): void {
    this.#timer = setInterval(() => this.#queue.tick(), TICK_MS);
  }

  wait(ticket: Ticket): Answer<Sought> {
    return this.#queue.wait(ticket);
  }

  withdraw(person: string): { ok: true } {
    this.#queue.withdraw(person);
    return { ok: true };
  }

  look(pool: string, asker: string): ReturnType<Queue["look"]> {
    return this.#queue.look(pool, asker);
  }

  check(): void {
    this.#emptySeconds = this.#queue.isEmpty ? this.#emptySeconds + 1 : 0;
    if (this.#emptySeconds === UNLOAD_SECONDS) void this.close();
  }

  close(): Promise<void> {
    clearInterval(this.#timer);
    this.#queue.empty();
    return super.close();
  }
}
