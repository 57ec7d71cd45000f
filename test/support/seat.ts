import { connectToRoom } from "../../src/protocol/connection.ts";
import type { Identity } from "../../src/protocol/connection-types.ts";
import { until } from "./until.ts";

/** A connection with the latest that it was told. It needs no test runner, so the soak can use it. */
export async function takeSeat(
  origin: string,
  code: string,
  identity: Identity,
  timeoutMs?: number,
) {
  const player = { link: "new" };
  const keep = (field: string) => (value: unknown) =>
    void Object.assign(player, { [field]: value });
  const connection = connectToRoom(origin, code, identity, {
    onStatus: keep("link"),
    onClosed: keep("closed"),
    onRoom: keep("room"),
    onSeat: keep("seat"),
    onStandings() {},
  });
  await until(() => player.link === "online", timeoutMs);
  return Object.assign(player, { connection });
}
