import { type Client, CloseCode, matchMaker, Room } from "@colyseus/core";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** What one process holds for the whole cluster under a fixed id, and closes by its own rule. */
export abstract class HeldRoom extends Room {
  autoDispose = false;
  // There is no shared state to patch. With null, Colyseus would tick 60 times a second.
  patchRate = LONGEST_TIMER_MS;

  /** Of two copies that are made at once, Colyseus keeps just one. Only that one is started. */
  abstract start(): void;
  /** Call it once a second. */
  abstract check(): void;

  protected async takeId(id: string): Promise<void> {
    this.roomId = id;
    // Redis has lost the listing of a room that still runs here. Listed again, that copy wins.
    if (matchMaker.getLocalRoomById(id)) await matchMaker.restoreMissingRoomCaches();
  }

  /** Takes the place of Colyseus's own protocol, which would otherwise read each message first. */
  protected takeMessages(receive: (client: Client, bytes: Buffer) => void): void {
    // biome-ignore lint/complexity/useLiteralKeys: it has no public way to get a message as it is
    this["_onMessage"] = receive;
  }

  async close(): Promise<void> {
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
    // Colyseus would wait for unused reservations, and then unregister whichever copy has the code.
    // biome-ignore lint/complexity/useLiteralKeys: it has no public way to dispose of a room at once
    this["_events"].emit("dispose");
  }

  onBeforeShutdown(): void {
    void this.close();
  }
}
