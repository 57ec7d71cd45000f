import type { Api } from "../../../protocol/client.ts";
import { apiAt } from "../../../protocol/client.ts";

/** The server that this page came from. */
export function api(token?: string): Api {
  return apiAt(location.origin, token);
}
