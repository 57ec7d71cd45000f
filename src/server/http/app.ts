import express, { type ErrorRequestHandler, type Express } from "express";
import { refuse } from "../../core/base/refusal.ts";
import type { ServerOptions } from "../options.ts";
import { WEB_FOLDER } from "../word-files.ts";
import { answer } from "./answer.ts";
import { type ApiParts, createApi } from "./api.ts";
import { createPages } from "./pages.ts";
import { isOwnOrigin, securityHeaders } from "./security.ts";

interface AppParts extends ApiParts {
  /** Whether each service that the process depends on works, by its name. */
  checkHealth(): Promise<Record<string, boolean>>;
}

export function createApp(options: ServerOptions, parts: AppParts): Express {
  const { metrics, log } = parts;
  const app = express();
  app.set("trust proxy", options.trustProxy);
  app.set("etag", false);
  app.use(securityHeaders(options));

  app.get("/healthz", async (_, response) => {
    const checks = await parts.checkHealth();
    const ok = parts.isReady() && Object.values(checks).every(Boolean);
    response.status(ok ? 200 : 503).set("Cache-Control", "no-store");
    response.json({ ok, ...checks });
  });
  if (metrics) app.get("/metrics", metrics.serve);

  app.use("/api", (request, response, next) =>
    isOwnOrigin(request, options) ? next() : answer(parts, response, refuse("bad-request"), 403),
  );
  app.use("/api", createApi(parts));
  app.use(createPages(WEB_FOLDER));

  // Express's own handler would show the stack to the visitor.
  const failed: ErrorRequestHandler = (error, _, response, _next) => {
    log.error({ err: error }, "a request failed");
    response.status(500).end();
  };
  return app.use(failed);
}
