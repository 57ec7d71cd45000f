import { isRefusal } from "../../../core/base/refusal.ts";
import { useLoaded } from "../use-loaded.ts";
import { api } from "./api.ts";

export interface Site {
  readonly origin: string;
  /** No other device can follow a link to this address. */
  readonly localOnly: boolean;
}

const THIS_COMPUTER = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The address for links that others open: one that phones can reach, even from localhost. */
export function useSite(): Site {
  const local = THIS_COMPUTER.test(location.hostname);
  const loaded = useLoaded("", async () => (local ? api().server.info() : null));
  const server = loaded.value;
  const network = server && !isRefusal(server) && server.open && server.origins[0];
  return {
    origin: network || location.origin,
    localOnly: local && loaded.state === "ready" && !network,
  };
}
