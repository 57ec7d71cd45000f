import type { Request } from "express";
import type { ZodMiniType } from "zod/mini";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Answer } from "../../protocol/failure.ts";
import { HELD_UPLOAD_BYTES, LARGE_BYTES, PER_ADDRESS } from "../limits.ts";
import { inLineOfLarge } from "../line.ts";
import { type BodyLimit, checkSize, parseBody, receive } from "./body.ts";
import { networkOf, Quota } from "./quota.ts";

/** The bytes that have come of each upload that is arriving or waiting, oldest first. */
const held = new Map<Request, number>();
let heldBytes = 0;
const refused = new Quota(PER_ADDRESS.refusedUploads);

function release(request: Request): void {
  heldBytes -= held.get(request) ?? 0;
  held.delete(request);
}

/** When they take too much together, the oldest that is still arriving is cut off. */
function hold(request: Request): void {
  held.set(request, 0);
  request.on("data", ({ length }: Buffer) => {
    const bytes = held.get(request);
    if (bytes === undefined) return;
    held.set(request, bytes + length);
    heldBytes += length;
    for (const other of held.keys()) {
      if (heldBytes <= HELD_UPLOAD_BYTES) break;
      if (other.complete) continue;
      release(other);
      other.destroy();
    }
  });
}

/**
 * Reads a body that may have megabytes. Large ones are parsed and used one at a time,
 * so that any number of them takes a bounded amount of memory.
 */
export function expectUpload<Body>(
  request: Request,
  limit: BodyLimit,
  shape: ZodMiniType<Body>,
): <Result extends object>(use: (body: Body) => Result | Promise<Result>) => Answer<Result> {
  checkSize(request, limit);
  return async <Result extends object>(use: (body: Body) => Result | Promise<Result>) => {
    const network = networkOf(request);
    hold(request);
    try {
      const body = await receive(request, limit);
      const handle = async (): Promise<Result> => use(parseBody(body, limit, shape));
      if (body.length <= LARGE_BYTES) return await handle();
      return await inLineOfLarge(async () => {
        if (await refused.isSpent(network)) return refuse("too-fast");
        let result: Result | undefined;
        try {
          result = await handle();
          return result;
        } finally {
          if (!result || isRefusal(result)) await refused.spend(network, body.length);
        }
      });
    } finally {
      release(request);
    }
  };
}
