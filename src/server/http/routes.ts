import type { Request, RequestHandler } from "express";
import { hashToken } from "../secrets.ts";
import { answer } from "./answer.ts";

export function tokenHashOf(request: Request): string | null {
  const token = /^Bearer ([0-9a-f]{32})$/.exec(request.headers.authorization ?? "")?.[1];
  return token ? hashToken(token) : null;
}

export function route(handle: (request: Request) => object | Promise<object>): RequestHandler {
  return async (request, response) => answer(response, await handle(request));
}
