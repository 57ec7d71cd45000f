import type { Api } from "../../../protocol/client.ts";
import { apiAt } from "../../../protocol/client.ts";
import { findToken } from "../../data/person/token.ts";

/** The server that this page came from, asked as this page's person. */
export function api(): Api {
  return apiAt(location.origin, findToken, (refusal) =>
    import("./ask-for-key.tsx").then(
      ({ askForKey }) => askForKey(api().me, refusal),
      () => false,
    ),
  );
}
