// The requests with which tests and benchmarks set a room up, each in one line.

import type { Language, WordLanguage } from "../../src/core/languages/language.ts";
import type { SentPack } from "../../src/core/room/pack.ts";
import type { Replay, ReplayPart } from "../../src/core/room/replay.ts";
import { apiAt } from "../../src/protocol/client.ts";
import type { Identity } from "../../src/protocol/connection-types.ts";
import type { Answer } from "../../src/protocol/failure.ts";

export function createRoom(
  origin: string,
  { token, name }: Identity,
  language: Language,
  game?: string,
): Answer<{ code: string }> {
  return apiAt(origin, token).rooms.create({
    name,
    language: language as WordLanguage,
    game,
  });
}

export function uploadPack(
  origin: string,
  code: string,
  token: string,
  pack: SentPack | null,
): Answer<{ ok: true }> {
  return apiAt(origin, token).rooms.setPack(code, { pack });
}

export function fetchReplay(
  origin: string,
  code: string,
  match: number,
  token?: string,
  part?: ReplayPart,
): Answer<Replay> {
  return apiAt(origin, token).rooms.replay(code, match, part ? { part } : {});
}
