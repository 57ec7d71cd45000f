import type { Response } from "express";
import type { Failure } from "../../protocol/failure.ts";
import { sending } from "../refusals.ts";
import type { Services } from "../services.ts";

const STATUS: Partial<Record<Failure["refused"], number>> = {
  "bad-request": 400,
  "bad-name": 400,
  "name-too-long": 400,
  "rude-name": 400,
  "bad-start": 400,
  "pack-empty": 400,
  "signed-out": 401,
  "person-expired": 401,
  "person-removed": 401,
  "too-many-keys": 429,
  "wrong-code": 403,
  "data-full": 413,
  "not-host": 403,
  locked: 403,
  kicked: 403,
  "not-teacher": 403,
  "no-such-pupil": 403,
  "not-in-class": 403,
  "not-class-owner": 403,
  "wrong-card": 403,
  "door-shut": 403,
  "no-such-class": 404,
  "not-member": 403,
  "not-founder": 403,
  "old-invite": 403,
  "no-such-league": 404,
  "arena-members-only": 403,
  "not-arena-owner": 403,
  "no-such-arena": 404,
  "no-such-homework": 404,
  "too-many-words": 413,
  "no-such-room": 404,
  "no-such-match": 404,
  "pack-too-large": 413,
  "too-fast": 429,
  "too-many-rooms": 429,
  "too-many-joins": 429,
  "share-spent": 429,
  "creator-key-needed": 403,
  "wrong-creator-key": 403,
  "storage-full": 507,
  "server-full": 503,
  "not-saved": 503,
  unreachable: 503,
};

/** Any other refusal conflicts with the state of the room. */
export function answer(
  services: Services,
  response: Response,
  result: object,
  status?: number,
): void {
  if (!("refused" in result)) return void response.json(result);
  const failure = sending(services, result as Failure);
  response.status(status ?? STATUS[failure.refused] ?? 409).json(failure);
}
