import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { newIdentity, openRoom, Player, startMatch } from "../../test/support/players.ts";
import { freePort, Sandbox } from "../../test/support/processes.ts";
import { until } from "../../test/support/until.ts";

const sandbox = new Sandbox();
afterAll(() => sandbox.remove());

test("a silent server is noticed, and a guess waits for its return", async () => {
  const server = await sandbox.serve(["--data", sandbox.newFolder()]);
  const { players } = await openRoom(server.origin, ["Ada", "Ben"]);
  const [ada, ben] = players;
  await startMatch(players);

  server.child.kill("SIGSTOP");
  const guess = ada.guess("AAHED");
  await until(() => ada.link === "reconnecting" && ben.link === "reconnecting");
  expect(await ada.send({ type: "pause" })).toEqual({ refused: "unreachable" });
  server.child.kill("SIGCONT");
  expect(await guess).toBeNull();
  expect(ada.seat.board?.rows.map(({ guess }) => guess)).toEqual(["AAHED"]);

  await ben.online();
  const { room } = ben;
  ben.connection.refresh();
  await until(() => ben.room !== room);
  expect(ben.room.match?.endsInMs).toBeLessThanOrEqual(room.match?.endsInMs ?? 0);
});

test("a server that is down is tried again, and a static host is given up", async () => {
  const port = await freePort();
  const player = new Player(`http://127.0.0.1:${port}`, "BCDFG", newIdentity("Ada"));
  await until(() => player.link === "reconnecting");
  const guess = player.send({ type: "move", id: "a", match: 1, wordNumber: 0, move: {} });

  const host = createServer((_, response) => response.writeHead(404).end("Not found"));
  await once(host.listen(port, "127.0.0.1"), "listening");
  onTestFinished(() => void host.close());
  expect(await until(() => player.closed)).toBe("no-server");
  expect(await guess).toEqual({ refused: "unreachable" });
});
