import type { RequestHandler } from "express";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Reply } from "../protocol/messages.ts";

export interface Metrics {
  /** Times a command from now until its reply. */
  watch(reply: Promise<Reply>): void;
  readonly serve: RequestHandler;
}

export function createMetrics(counts: () => { rooms: number; connections: number }): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const gauge = (name: string, help: string): Gauge => new Gauge({ name, help, registers });
  const rooms = gauge("doedle_rooms", "Rooms that this process runs.");
  const connections = gauge("doedle_connections", "Players and screens on this process.");
  const commands = new Histogram({
    name: "doedle_command_seconds",
    help: "Time from a command's arrival to its reply, by result: ok or the refusal.",
    labelNames: ["result"],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers,
  });

  return {
    watch(reply) {
      const done = commands.startTimer();
      reply.then(
        ({ failure }) => done({ result: failure?.refused ?? "ok" }),
        () => done({ result: "error" }),
      );
    },
    async serve(_, response) {
      rooms.set(counts().rooms);
      connections.set(counts().connections);
      response.type(registry.contentType).send(await registry.metrics());
    },
  };
}
