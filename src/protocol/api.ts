import { type Refusal, refuse } from "../core/game.ts";
import type { Language } from "../core/letters.ts";
import type { RoomRefusal } from "../core/room/commands.ts";
import type { Replay } from "../core/room/replay.ts";
import type { Pack } from "../core/words/pack.ts";

/** Every way in which a request or a command can be turned down. */
export type Failure =
  | RoomRefusal
  | Refusal<
      | "no-such-room"
      | "no-such-match"
      | "bad-request"
      | "too-fast"
      | "too-many-rooms"
      | "server-full"
      | "not-saved"
      /** Nothing answered. */
      | "unreachable"
      /** Something answered, but not a Doedle server: the app is on a static host. */
      | "no-server"
    >;

export interface ServerInfo {
  /** False if the server listens on loopback only. */
  readonly open: boolean;
  /** Where other devices reach it, such as http://192.168.1.20:3000, best first. */
  readonly origins: readonly string[];
}

export interface RoomInfo {
  readonly locked: boolean;
  readonly nicknames: boolean;
}

/** A seat belongs to a random token, 32 hex digits, that the browser makes and keeps. */
export interface Identity {
  readonly token: string;
  readonly name: string;
}

const TIMEOUT_MS = 8000;

export async function callApi<Result>(
  origin: string,
  route: string,
  { method = "GET", token, body }: { method?: string; token?: string; body?: object } = {},
): Promise<Result | Failure> {
  try {
    const response = await fetch(`${origin}/api/${route}`, {
      method,
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.headers.get("content-type")?.includes("application/json")) {
      return (await response.json()) as Result | Failure;
    }
    const gatewayDown = response.status >= 502;
    return refuse(gatewayDown ? "unreachable" : "no-server");
  } catch {
    return refuse("unreachable");
  }
}

export function fetchServerInfo(origin: string): Promise<ServerInfo | Failure> {
  return callApi(origin, "server");
}

export function createRoom(
  origin: string,
  { token, name }: Identity,
  language: Language,
): Promise<{ code: string } | Failure> {
  return callApi(origin, "rooms", { method: "POST", token, body: { name, language } });
}

export function fetchRoomInfo(origin: string, code: string): Promise<RoomInfo | Failure> {
  return callApi(origin, `rooms/${code}`);
}

/** A pack is too large for a socket message, so it travels by HTTP. Null removes it. */
export function uploadPack(
  origin: string,
  code: string,
  token: string,
  pack: Pack | null,
): Promise<{ ok: true } | Failure> {
  return callApi(origin, `rooms/${code}/pack`, { method: "PUT", token, body: { pack } });
}

/** All the boards of a large match come to megabytes. With "own", `players` holds just the viewer. */
export function fetchReplay(
  origin: string,
  code: string,
  match: number,
  token?: string,
  boards: "all" | "own" = "all",
): Promise<Replay | Failure> {
  return callApi(origin, `rooms/${code}/matches/${match}?boards=${boards}`, { token });
}
