import { isRefusal, refuse } from "../core/base/refusal.ts";
import type { Answer, Failure } from "./failure.ts";
import type { Route, Routes } from "./routes.ts";
import { ROUTES } from "./routes.ts";

const TIMEOUT_MS = 8000;
/** For a large upload, and for the first report of a large class. */
const LONG_TIMEOUT_MS = 120_000;

type PathArguments<Path> = Path extends `${string}:${infer Rest}`
  ? [string | number, ...PathArguments<Rest>]
  : [];

/** A call takes the parts of its path, and then its input. */
type Call<Row> =
  Row extends Route<infer Path, infer Input, infer Result>
    ? (
        ...given: [...PathArguments<Path>, ...(Input[] extends undefined[] ? [] : [Input])]
      ) => Answer<Result>
    : never;

export type Api = {
  readonly [Group in keyof Routes]: {
    readonly [Name in keyof Routes[Group]]: Call<Routes[Group][Name]>;
  };
};

/** A device's token, or a way to get one. It is told whether the route can do without. */
export type TokenSource = string | ((isNeeded: boolean) => Answer<{ token?: string }>);

async function call(
  origin: string,
  source: TokenSource | undefined,
  route: Route,
  given: unknown[],
): Answer<object> {
  const sender =
    typeof source === "function" ? await source(!!route.needsToken) : { token: source };
  if (isRefusal(sender)) return sender;
  const { token } = sender;
  const { method, upload, isSlow } = route;
  const path = route.path.replace(/:\w+/g, () => encodeURIComponent(String(given.shift())));
  const [input] = given;
  const body = method === "GET" ? undefined : JSON.stringify(input);
  const query = input && !body ? `?${new URLSearchParams(input as Record<string, string>)}` : "";
  try {
    const response = await fetch(`${origin}/api/${path}${query}`, {
      method,
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body,
      signal: AbortSignal.timeout(upload || isSlow ? LONG_TIMEOUT_MS : TIMEOUT_MS),
    });
    if (response.headers.get("content-type")?.includes("application/json"))
      return (await response.json()) as object;
    const gatewayDown = response.status >= 502;
    return refuse(gatewayDown ? "unreachable" : "no-server");
  } catch {
    return refuse("unreachable");
  }
}

function mapValues<Value>(table: Record<string, Value>, change: (value: Value) => unknown): object {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value)]));
}

/** Asks the user for the server's creator key. True once the server has taken it. */
type AskForKey = (refusal: Failure) => Promise<boolean>;

export function apiAt(origin: string, token?: TokenSource, askForKey?: AskForKey): Api {
  return mapValues<Record<string, Route>>(ROUTES, (group) =>
    mapValues(group, (route) => async (...given: unknown[]) => {
      const answer = await call(origin, token, route, [...given]);
      const needsKey = "refused" in answer && answer.refused === "creator-key-needed";
      return needsKey && (await askForKey?.(answer)) ? call(origin, token, route, given) : answer;
    }),
  ) as Api;
}
