import { isRefusal, refuse } from "../core/game.ts";
import { callApi, type Failure } from "./api.ts";
import type { ClientCommand, Closure, ConnectToRoom } from "./connection-types.ts";
import { type Link, openLink } from "./link.ts";
import type { Reservation } from "./messages.ts";

const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 1500;
const PASSING: readonly Closure[] = ["unreachable", "not-saved", "too-fast", "server-full"];

interface WaitingGuess {
  readonly command: ClientCommand;
  readonly resolve: (failure: Failure | null) => void;
}

/** Joins a room and keeps joining it, through lost networks and restarts, until it is closed. */
export const connectToRoom: ConnectToRoom = (origin, code, identity, listener) => {
  const guesses = new Set<WaitingGuess>();
  let status: "new" | "online" | "reconnecting" | "closed" = "new";
  let hasJoined = false;
  let link: Link | null = null;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  async function join(): Promise<void> {
    clearTimeout(retry);
    retry = undefined;
    const reservation = await callApi<Reservation>(origin, `rooms/${code}/seats`, {
      method: "POST",
      token: identity?.token,
      body: { name: identity?.name },
    });
    if (status === "closed") return;
    if (isRefusal(reservation)) return failed(reservation.refused);
    link = openLink(origin, reservation, identity !== null, {
      onRoom: (view) => listener.onRoom(view),
      onSeat: (view) => listener.onSeat(view),
      onStandings: (standings) => listener.onStandings(standings),
      onOpen: opened,
      onEnd: (reason) => failed(reason === "lost" ? "unreachable" : reason),
    });
  }

  function opened(): void {
    if (status === "closed") return;
    status = "online";
    hasJoined = true;
    failures = 0;
    for (const guess of guesses) void deliver(guess);
    listener.onLink("online");
  }

  function failed(reason: Closure): void {
    link = null;
    // Once a server has answered, a page in its place is a proxy's or a Wi-Fi portal's.
    if (!PASSING.includes(reason) && !(hasJoined && reason === "no-server")) {
      close();
      listener.onClosed(reason);
      return;
    }
    // The jitter keeps a whole hall from coming back in the same instant.
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
    retry = setTimeout(join, (longest * (1 + Math.random())) / 2);
    if (status === "reconnecting") return;
    status = "reconnecting";
    listener.onLink("reconnecting");
  }

  async function deliver(guess: WaitingGuess): Promise<void> {
    if (!link) return;
    const failure = await link.send(guess.command);
    if (failure?.refused === "unreachable") return;
    guesses.delete(guess);
    guess.resolve(failure);
  }

  function close(): void {
    status = "closed";
    clearTimeout(retry);
    retry = undefined;
    link?.close();
    for (const { resolve } of guesses) resolve(refuse("unreachable"));
    guesses.clear();
  }

  void join();
  return {
    send(command) {
      if (command.type !== "guess" || status === "closed") {
        return link?.send(command) ?? Promise.resolve(refuse("unreachable"));
      }
      return new Promise((resolve) => {
        const guess = { command, resolve };
        guesses.add(guess);
        void deliver(guess);
      });
    },
    refresh() {
      if (retry === undefined) link?.refresh();
      else void join();
    },
    close,
  };
};
