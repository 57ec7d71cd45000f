import { extname } from "node:path";
import { type Request, Router } from "express";
import sirv from "sirv";

/** The pages of a room, a homework, a league, a class or an arena, which have no file of their own. */
const PAGE_OF_A_CODE = /^\/[rhlca]\/[^/.]+(\/(screen|report)|\/(replay|report|pupils)\/\d+)?\/?$/;

/** Their addresses change with their contents. */
function isImmutable({ path, query }: Request): boolean {
  return path.startsWith("/assets/") || (path.startsWith("/words/") && "v" in query);
}

/** Serves the built web app. */
export function createPages(folder: string): Router {
  // `dev` only makes sirv look at the disk each time, so that a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true, gzip: true, brotli: true });

  return Router()
    .get(/./, (request, response, next) => {
      request.url = request.url.replace(/^\/[^?]*/, (path) => path.replace(/\/+/g, "/"));
      const cache = isImmutable(request) ? "public, max-age=31536000, immutable" : "no-cache";
      response.set({ "Cache-Control": cache, Vary: "Accept-Encoding" });
      if (request.path.endsWith(".txt")) response.type("text/plain; charset=utf-8");
      if (PAGE_OF_A_CODE.test(request.path)) request.url = "/";
      // No file here is large enough for ranges, and sirv throws on a reversed one.
      delete request.headers.range;
      files(request, response, next);
    })
    .use((request, response) => {
      const plain = (): void => void response.type("text").send("Not found\n");
      response.status(404).set("Cache-Control", "no-store");
      // A browser that opens an address asks for HTML by name, even if the address has a dot.
      const wantsPage = !extname(request.path) || request.get("accept")?.includes("text/html");
      if (request.method !== "GET" || !wantsPage) return plain();
      const options = { root: folder, etag: false, lastModified: false, acceptRanges: false };
      response.sendFile("index.html", options, (error) => {
        if (error && !response.headersSent) plain();
      });
    });
}
