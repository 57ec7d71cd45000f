import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";

const ASSET = /-([\w-]{8}\.(?:js|css))/g;
const REWRITTEN = /html|javascript/;

/**
 * Stands before a server, and on `upgrade()` makes it look like another build: every script gets a
 * new name, the old names are gone, and all connections drop. A real second build would take too long.
 */
export async function upgradable(server) {
  const { port } = new URL(server.url);
  const sockets = new Set();
  let build = 1;
  let isUp = true;

  const front = createServer((asked, response) => {
    const named = /-b(\d)-([\w-]{8}\.(?:js|css))$/.exec(asked.url);
    if (named && Number(named[1]) !== build) return response.writeHead(404).end();
    const path = named ? asked.url.replace(named[0], `-${named[2]}`) : asked.url;
    const { "accept-encoding": _, "if-none-match": __, ...headers } = asked.headers;
    const forwarded = request({ host: "127.0.0.1", port, path, method: asked.method, headers });
    forwarded.on("error", () => response.destroy());
    forwarded.on("response", async (answer) => {
      const { "content-length": _, etag: __, ...headers } = answer.headers;
      response.writeHead(answer.statusCode, headers);
      if (!REWRITTEN.test(headers["content-type"])) return answer.pipe(response);
      const body = (await text(answer)).replace(ASSET, `-b${build}-$1`);
      // The service worker fetches the page again only if its revision has changed.
      response.end(path === "/sw.js" ? body.replaceAll('"revision":"', `$&${build}`) : body);
    });
    asked.pipe(forwarded);
  });
  front.on("connection", (socket) => (isUp ? sockets.add(socket) : socket.destroy()));
  front.on("upgrade", ({ url, headers }, socket) => {
    const back = connect(port, "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    back.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket.pipe(back).pipe(socket);
    for (const end of [socket, back]) end.on("error", () => undefined);
    socket.on("close", () => back.destroy());
  });
  await once(front.listen(0, "127.0.0.1"), "listening");

  const drop = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${front.address().port}`,
    plainUrl: `http://doedle.test:${front.address().port}`,
    upgrade() {
      build++;
      drop();
    },
    stop() {
      isUp = false;
      drop();
      front.close();
    },
  };
}

/** The number of the build that a page runs, or null while it reloads. */
export function buildOf(page) {
  const read = () => Number(/-b(\d)-/.exec(document.querySelector("script").src)[1]);
  return page.evaluate(read).catch(() => null);
}
