import express, { type Request, type Response } from "express";
import type { ZodMiniType } from "zod/mini";
import { refuse } from "../../core/base/refusal.ts";
import type { Failure } from "../../protocol/failure.ts";

export interface BodyLimit {
  readonly bytes: number;
  readonly values: number;
  readonly refusal: Failure["refused"];
}

/** Thrown to refuse a request from wherever it is being read. */
export class Rejection extends Error {
  readonly status: number;
  readonly failure: object;

  constructor(status: number, code: Failure["refused"]) {
    super(code);
    this.status = status;
    this.failure = refuse(code);
  }
}

const [QUOTE, BACKSLASH, ...BEFORE_VALUE] = Buffer.from('"\\{[,');

/** Parsing 5 MB of `{},` would fill the heap, so the values are counted first. */
function hasMoreValues(json: Buffer, most: number): boolean {
  let values = 0;
  let inString = false;
  for (let at = 0; at < json.length && values <= most; at++) {
    const byte = json[at] as number;
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += Number(byte === BACKSLASH);
    else if (BEFORE_VALUE.includes(byte)) values++;
  }
  return values > most;
}

export function checkSize(request: Request, limit: BodyLimit): void {
  if (Number(request.headers["content-length"]) > limit.bytes) {
    throw new Rejection(413, limit.refusal);
  }
}

export async function receive(request: Request, limit: BodyLimit): Promise<Buffer> {
  const read = express.raw({ type: "application/json", limit: limit.bytes, inflate: false });
  const error = await new Promise((done) => read(request, request.res as Response, done));
  if ((error as { status?: number })?.status === 413) throw new Rejection(413, limit.refusal);
  return request.body ?? Buffer.of();
}

export function parseBody<Body>(body: Buffer, limit: BodyLimit, shape: ZodMiniType<Body>): Body {
  if (hasMoreValues(body, limit.values)) throw new Rejection(413, limit.refusal);
  return checkShape(() => JSON.parse(body.toString()), shape);
}

export function checkShape<Input>(read: () => unknown, shape: ZodMiniType<Input>): Input {
  try {
    return shape.parse(read());
  } catch {
    throw new Rejection(400, "bad-request");
  }
}
