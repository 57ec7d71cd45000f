import { extend } from "../../core/base/extend.ts";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Seat } from "../../core/match/match.ts";
import { type ClientCommand, clientCommand, isForScreens } from "../../core/room/commands.ts";
import { isUnderWay } from "../../core/room/night/state.ts";
import { runningMatch } from "../../core/room/state.ts";
import type { Failure } from "../../protocol/failure.ts";
import type { RoomRequest } from "../../protocol/messages.ts";
import { sending } from "../refusals.ts";
import type { RoomRunner } from "../rooms/runner.ts";
import { beforeNextBeat } from "../streams/beat.ts";
import type { Audience } from "./audience.ts";
import type { Guest } from "./guest.ts";
import { Reactions } from "./reactions.ts";

interface Message {
  readonly bytes: Buffer;
  /** On `performance.now()`. */
  readonly receivedAt: number;
  readonly isTooFast: boolean;
}

function parse(bytes: Buffer): RoomRequest | null {
  try {
    const request = JSON.parse(bytes.toString());
    return Array.isArray(request) && typeof request[0] === "number" ? (request as never) : null;
  } catch {
    return null;
  }
}

/** Answers what arrives on a room's sockets. */
export class Requests {
  readonly #runner: RoomRunner;
  readonly #audience: Audience;
  readonly #reactions: Reactions;

  constructor(runner: RoomRunner, audience: Audience) {
    this.#runner = runner;
    this.#audience = audience;
    this.#reactions = new Reactions(audience);
  }

  /** Messages are read together on the beat, which costs far less than waking the code for each. */
  receive(guest: Guest, bytes: Buffer): void {
    if (!guest.hear()) return;
    const message = { bytes, receivedAt: performance.now(), isTooFast: guest.isTooFast };
    beforeNextBeat(() =>
      this.#answer(guest, message).catch((error) => {
        this.#runner.services.log.error({ err: error }, "a request to a room failed");
        guest.drop();
      }),
    );
  }

  async #answer(guest: Guest, { bytes, receivedAt, isTooFast }: Message): Promise<void> {
    const request = parse(bytes);
    if (!request) return guest.drop();
    const [number, type, content] = request;
    const runner = this.#runner;
    if (type !== "command") return guest.reply(runner, number, this.#serve(guest, type, content));
    const command = isTooFast ? refuse("too-fast") : this.#read(guest, content);
    guest.asking++;
    const failure = isRefusal(command)
      ? command
      : await runner.submit(command, guest.pass.payer, receivedAt);
    guest.asking--;
    guest.reply(runner, number, failure && sending(runner.services, failure));
    runner.services.metrics?.noteCommand(receivedAt, failure);
  }

  /** None of these changes the room. */
  #serve(guest: Guest, type: RoomRequest[1], content: unknown): Failure | null {
    switch (type) {
      case "ping":
        return null;
      case "refresh":
        if (!guest.isTooFast) this.#audience.greet(guest);
        return null;
      case "follow-all":
        guest.wantsAll = content === true;
        this.#audience.gather();
        return null;
      case "react":
        return this.#reactions.pass(this.#runner.room, guest.pass.seat, content, performance.now());
      default:
        return refuse("bad-request");
    }
  }

  /** The command in a message, if it is one that this guest may send just now. */
  #read(guest: Guest, message: unknown): (ClientCommand & { by: Seat }) | Failure {
    const { seat, operator, payer } = guest.pass;
    const by = seat ?? operator;
    if (by === undefined) return refuse("not-playing");
    const { data: command } = clientCommand.safeParse(message);
    if (!command) return refuse("bad-request");
    if (seat === null && !isForScreens(command)) return refuse("not-playing");
    const { room, services } = this.#runner;
    const need =
      command.type === "move" || runningMatch(room) || isUnderWay(room.night) ? "move" : "change";
    return services.budget.findFault(need, payer) ?? extend(command, { by });
  }
}
