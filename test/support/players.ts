import { expect, onTestFinished } from "vitest";
import type { ClientCommand } from "../../src/core/room/commands.ts";
import type { Identity } from "../../src/protocol/connection-types.ts";
import { createRoom } from "./requests.ts";
import { Client } from "./seat.ts";
import { newToken } from "./tokens.ts";
import { until } from "./until.ts";

export function newIdentity(name: string): Identity {
  return { name, token: newToken() };
}

/** A client that leaves with its test. */
export class Player extends Client {
  constructor(origin: string, code: string, identity: Identity | null) {
    super(origin, code, identity);
    onTestFinished(() => this.connection.close());
  }

  async must(command: ClientCommand) {
    expect(await this.send(command)).toBeNull();
  }
}

export function join(origin: string, code: string, identity: Identity | null) {
  return new Player(origin, code, identity).online();
}

/** A lobby whose first player is the host. */
export async function openRoom(origin: string, names: string[], settings: object = {}) {
  const identities = names.map(newIdentity);
  const created = await createRoom(origin, identities[0], "en");
  expect(created).toHaveProperty("code");
  const { code } = created as { code: string };
  const players: Player[] = [];
  for (const identity of identities) players.push(await join(origin, code, identity));
  await players[0].must({ type: "configure", settings });
  return { code, players };
}

/**
 * Waits until the count-in's end is on disk. A failure in the instant before that would set the
 * clock back into the count-in, so the host makes two commits that undo each other.
 */
export async function waitOutCountIn(players: Player[]) {
  await until(() => players.every((player) => player.canGuess));
  const { locked } = players[0].room;
  await players[0].must({ type: "lock", locked: !locked });
  await players[0].must({ type: "lock", locked });
}

export async function startMatch(players: Player[]) {
  await players[0].must({ type: "start" });
  await waitOutCountIn(players);
}
