import compression from "compression";
import type { Request, RequestHandler, Router } from "express";
import * as z from "zod/mini";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Answer, Failure } from "../../protocol/failure.ts";
import type { Need, Route, Routes } from "../../protocol/routes.ts";
import { ROUTES } from "../../protocol/routes.ts";
import { BODY_LIMITS } from "../limits.ts";
import type { Caller, PeopleStreams } from "../people/streams.ts";
import { hashToken } from "../secrets.ts";
import { paidBy } from "../storage/payer.ts";
import { answer } from "./answer.ts";
import { checkShape, checkSize, parseBody, receive } from "./body.ts";
import { networkOf } from "./quota.ts";
import { expectUpload } from "./uploads.ts";

type PathNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer More}`
    ? Name | PathNames<More>
    : Rest
  : never;

/** A request, as a handler gets it. Its size has been checked, but its body has not been read. */
export interface Call<Path = ":code", Input = unknown, NeedsToken = boolean> {
  readonly request: Request;
  readonly params: Readonly<Record<PathNames<Path>, string>>;
  readonly caller: NeedsToken extends true ? Caller : Caller | null;
  /** The hashes under which the caller holds things. Without a token there are none. */
  readonly holders: readonly string[];
  /** Reads the input and checks its shape. Call it only once the sender is known to be allowed. */
  withInput<Result extends object>(use: (input: Input) => Handled<Result>): Answer<Result>;
}

export type Handled<Result> = Result | Failure | Answer<Result>;

/** A handler for each row of one group of the routes. */
export type Handlers<Group extends keyof Routes> = {
  readonly [Name in keyof Routes[Group]]: Routes[Group][Name] extends Route<
    infer Path,
    infer Input,
    infer Result,
    infer NeedsToken
  >
    ? (call: Call<Path, Input, NeedsToken>) => Handled<Result>
    : never;
};

function inputOf(
  request: Request,
  { method, input = z.undefined(), upload }: Route,
): Call["withInput"] {
  if (upload) return expectUpload(request, BODY_LIMITS[upload], input);
  checkSize(request, BODY_LIMITS.small);
  return async (use) =>
    use(
      method === "GET"
        ? checkShape(() => request.query, input)
        : parseBody(await receive(request, BODY_LIMITS.small), BODY_LIMITS.small, input),
    );
}

/** Each can be given only as often as there is something to take away, so they are let through however full the server is. */
const REMOVING_ORDERS = ["delete", "remove", "remove-teacher", "end", "sign-out"];

function needOf({ method, stores }: Route, input: unknown): Need | "nothing" {
  const { type, keepsData, pack } = (input ?? {}) as Record<string, unknown>;
  const takesPackAway = method === "PUT" && pack === null;
  if (REMOVING_ORDERS.includes(String(type)) || keepsData === false || takesPackAway)
    return "nothing";
  return stores ?? (method === "GET" ? "nothing" : "change");
}

type Handler = (call: Call) => Handled<object>;

async function respond(
  people: PeopleStreams,
  route: Route,
  handler: Handler,
  request: Request<{ code: string }>,
): Answer<object> {
  const read = inputOf(request, route);
  const { authorization } = request.headers;
  const token = /^Bearer ([0-9a-f]{32})$/.exec(authorization ?? "")?.[1];
  if ((authorization || route.needsToken) && !token) return refuse("bad-request");
  const caller = token ? await people.identify(hashToken(token)) : null;
  if (caller && isRefusal(caller)) return caller;

  const payer = { network: networkOf(request), person: caller?.id };
  const findFault = (input?: unknown): Failure | null => {
    const need = needOf(route, input);
    return need === "nothing" ? null : people.services.budget.findFault(need, payer);
  };
  const withInput: Call["withInput"] = (use) => read((input) => findFault(input) ?? use(input));
  const call = {
    request,
    params: request.params,
    caller,
    holders: caller?.holders ?? [],
    withInput,
  };
  return (route.input ? null : findFault()) ?? paidBy(payer, () => handler(call));
}

export function serve(
  router: Router,
  people: PeopleStreams,
  handlers: { [Group in keyof Routes]: Handlers<Group> },
): void {
  for (const [group, routes] of Object.entries<Record<string, Route>>(ROUTES)) {
    const own = handlers[group as keyof Routes] as Record<string, Handler>;
    for (const [name, route] of Object.entries(routes)) {
      const handle: RequestHandler<{ code: string }> = async (request, response) =>
        answer(
          people.services,
          response,
          await respond(people, route, own[name] as Handler, request),
        );
      const path = router.route(`/${route.path}`);
      if (route.method === "GET") path.get(compression(), handle);
      else path[route.method === "PUT" ? "put" : "post"](handle);
    }
  }
}
