import type { Refusal } from "../core/engine/refusal.ts";
import { refuse } from "../core/engine/refusal.ts";
import type { HomeworkRefusal } from "../core/homework/homework.ts";
import type { Language } from "../core/languages/language.ts";
import type { LeagueRefusal } from "../core/league/league.ts";
import type { RoomRefusal } from "../core/room/commands.ts";
import type { SentPack } from "../core/room/pack.ts";
import type { Replay, ReplayPart } from "../core/room/replay.ts";

/** Every way in which a request or a command can be turned down. */
export type Failure =
  | RoomRefusal
  | HomeworkRefusal
  | LeagueRefusal
  | Refusal<
      | "no-such-room"
      | "no-such-match"
      | "too-fast"
      | "too-many-rooms"
      | "too-many-joins"
      | "server-full"
      | "not-saved"
      /** Nothing answered. */
      | "unreachable"
      /** Something answered, but not a Doedle server: the app is on a static host. */
      | "no-server"
    >;

export type Answer<Result> = Promise<Result | Failure>;

/** The same request may well succeed a little later. A Wi-Fi portal's page counts as "no-server". */
export function isPassing({ refused }: Failure): boolean {
  return ["unreachable", "too-fast", "not-saved", "no-server"].includes(refused);
}

export interface ServerInfo {
  /** False if the server listens on loopback only. */
  readonly open: boolean;
  /** Where other devices reach it, such as http://192.168.1.20:3000, best first. */
  readonly origins: readonly string[];
  readonly keepDays?: { readonly rooms: number; readonly homework: number };
}

export interface RoomInfo {
  readonly locked: boolean;
  readonly nicknames: boolean;
}

/** A seat belongs to a random token, 32 hex digits, that the browser makes and keeps. */
export interface Identity {
  readonly token: string;
  readonly name: string;
  /** It shows the big screen in this seat's browser, and does not take the seat. */
  readonly screen?: boolean;
}

const TIMEOUT_MS = 8000;
/** For a large upload, and for the first report of a large class. */
export const LONG_MS = 120_000;

interface Call {
  readonly method?: string;
  readonly token?: string;
  readonly body?: object;
  readonly timeoutMs?: number;
}

export async function callApi<Result>(
  origin: string,
  route: string,
  { method = "GET", token, body, timeoutMs = TIMEOUT_MS }: Call = {},
): Answer<Result> {
  try {
    const response = await fetch(`${origin}/api/${route}`, {
      method,
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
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

export function fetchServerInfo(origin: string): Answer<ServerInfo> {
  return callApi(origin, "server");
}

/** By `creator`, a token that is the same for all of a browser's rooms, the server knows a host again. */
export function createRoom(
  origin: string,
  { token, name }: Identity,
  language: Language,
  game?: string,
  creator?: string,
): Answer<{ code: string }> {
  return callApi(origin, "rooms", {
    method: "POST",
    token,
    body: { name, language, game, creator },
  });
}

export function fetchRoomInfo(origin: string, code: string): Answer<RoomInfo> {
  return callApi(origin, `rooms/${code}`);
}

/** A pack is too large for a socket message, so it travels by HTTP. Null removes it. */
export function uploadPack(
  origin: string,
  code: string,
  token: string,
  pack: SentPack | null,
): Answer<{ ok: true }> {
  return callApi(origin, `rooms/${code}/pack`, {
    method: "PUT",
    token,
    body: { pack },
    timeoutMs: LONG_MS,
  });
}

export function fetchReplay(
  origin: string,
  code: string,
  match: number,
  token?: string,
  part: ReplayPart = "all",
): Answer<Replay> {
  return callApi(origin, `rooms/${code}/matches/${match}?part=${part}`, { token });
}
