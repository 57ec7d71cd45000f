import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { findProgram } from "../../scripts/programs.js";
import { freePort } from "../support/processes.ts";
import { until } from "../support/until.ts";

/** A name that is not localhost, so that there is no secure context. */
export const PLAIN_HOST = "doedle.test";

/** WebKit cannot be told where a name is, so it gets a proxy that leads to one port on loopback. */
async function startProxy(port) {
  const host = "127.0.0.1";
  const proxy = createServer((asked, answer) => {
    const { pathname, search } = new URL(asked.url);
    const { method, headers } = asked;
    const onward = request({ host, port, method, headers, path: pathname + search }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(onward.on("error", () => answer.destroy()));
  }).on("upgrade", ({ url, headers }, socket) => {
    const { pathname, search } = new URL(url);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const onward = connect(port, host);
    onward.write(`GET ${pathname}${search} HTTP/1.1\r\n${lines.join("")}\r\n`);
    for (const end of [socket, onward]) end.on("error", () => end.destroy());
    socket.pipe(onward).pipe(socket);
  });
  await once(proxy.listen(0, host), "listening");
  return proxy;
}

const BROWSERS = {
  Firefox: {
    command: (port) => [findProgram("geckodriver"), "--port", port],
    capabilities: () => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: findProgram("firefox-esr", "firefox"),
        args: ["-headless"],
        prefs: { "network.dns.localDomains": PLAIN_HOST, "intl.accept_languages": "en-GB" },
      },
    }),
  },
  WebKit: {
    command: (port) => [
      "xvfb-run",
      "-a",
      "-s",
      "-screen 0 1400x1000x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ],
    capabilities: (proxy) => ({
      browserName: "MiniBrowser",
      proxy: { proxyType: "manual", httpProxy: proxy },
    }),
  },
};

export const BROWSER_NAMES = Object.keys(BROWSERS);

/** A browser with nothing stored, in which the plain host leads to the server's port. */
export async function openBrowser(name, serverPort) {
  const [port, proxy] = [await freePort(), await startProxy(serverPort)];
  const home = mkdtempSync(join(tmpdir(), "doedle-browser-"));
  const [command, ...args] = BROWSERS[name].command(String(port));
  const env = { ...process.env, HOME: home, LANG: "en_GB.UTF-8" };
  // A process group of its own, since xvfb-run passes no signal on.
  const child = spawn(command, args, { env, detached: true, stdio: "ignore" });
  const stop = () => {
    process.kill(-child.pid, "SIGTERM");
    proxy.close();
    proxy.closeAllConnections();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const address = `http://127.0.0.1:${port}`;
    await until(() => fetch(`${address}/status`).catch(() => null));
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities(BROWSERS[name].capabilities(`127.0.0.1:${proxy.address().port}`))
      .build();
    return { driver, close: () => driver.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}
