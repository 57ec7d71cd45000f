import { isRefusal } from "../../../core/game.ts";
import { fetchServerInfo } from "../../../protocol/api.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

interface InviteAddress {
  readonly origin: string;
  readonly link: string;
  /** The server listens on loopback only, so no other device can follow the link. */
  readonly localOnly: boolean;
}

export const THIS_COMPUTER = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The address that phones can reach, even if this page is open on localhost. */
export function useInvite(code: string): InviteAddress {
  const loaded = useLoaded("", async () =>
    THIS_COMPUTER.test(location.hostname) ? fetchServerInfo(location.origin) : null,
  );
  const answer = loaded.state === "ready" ? loaded.value : null;
  const server = answer && !isRefusal(answer) ? answer : null;
  const origin = (server?.open && server.origins[0]) || location.origin;
  return { origin, link: `${origin}/r/${code}`, localOnly: server?.open === false };
}
