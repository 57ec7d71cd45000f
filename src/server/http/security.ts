import type { IncomingMessage } from "node:http";
import type { RequestHandler } from "express";
import helmet from "helmet";

interface Site {
  readonly trustProxy: number;
  readonly publicAddress?: string;
}

/** The processes of a cluster share one host name, and differ by path or by port. */
function clusterHostname({ publicAddress }: Site): string | null {
  return publicAddress ? new URL(`http://${publicAddress}`).hostname : null;
}

/** A request without an origin comes from no web page. */
export function isOwnOrigin({ headers }: IncomingMessage, site: Site): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const { host, hostname } = new URL(headers.origin);
  const forwarded = site.trustProxy > 0 && host === headers["x-forwarded-host"];
  return host === headers.host || forwarded || hostname === clusterHostname(site);
}

export function securityHeaders(site: Site): RequestHandler {
  const cluster = clusterHostname(site);
  // Older Safari does not count a page's own sockets as 'self'.
  const sockets = ({ headers: { host = "" } }: IncomingMessage): string => {
    const target = cluster ? `${cluster}:*` : host;
    return /^[\w.-]+(:(\d+|\*))?$/.test(target) ? `ws://${target} wss://${target}` : "";
  };
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        connectSrc: ["'self'", sockets],
        imgSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: "deny" },
    // A class plays over plain HTTP, where these three do harm or fill the console with warnings.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
