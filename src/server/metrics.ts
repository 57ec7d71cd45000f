import { setImmediate, setTimeout } from "node:timers/promises";
import type { RequestHandler } from "express";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Failure } from "../protocol/failure.ts";
import { sparingly } from "./sparingly.ts";
import type { Store } from "./store/store.ts";
import { type Happening, KINDS, type Kind } from "./things/journal.ts";
import { THINGS } from "./things/kinds.ts";

export interface Metrics {
  /** Call it at the reply, with the `performance.now()` of the command's arrival. */
  noteCommand(from: number, failure: Failure | null): void;
  countThing(what: Happening["what"], kind: Kind): void;
  countRefusal(reason: string): void;
  readonly serve: RequestHandler;
}

const COUNT_WAIT_MS = 1000;

const GAUGES = {
  rooms: "Rooms that this process runs.",
  connections: "Players and screens on this process.",
  storage_bytes: "What the database has in use.",
  storage_limit_bytes: "What it may use.",
};

export function createMetrics(
  store: Store,
  read: () => Record<keyof typeof GAUGES, number>,
): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  for (const name of Object.keys(GAUGES) as (keyof typeof GAUGES)[]) {
    const gauge: Gauge = new Gauge({
      name: `doedle_${name}`,
      help: GAUGES[name],
      registers,
      collect: () => gauge.set(read()[name]),
    });
  }
  const byKind = { labelNames: ["kind"], registers };
  const stored = new Gauge({ name: "doedle_stored", help: "Things in the database.", ...byKind });
  const countStored = sparingly(async () => {
    for (const kind of KINDS) {
      stored.set({ kind }, await store.inventory.count(THINGS[kind]));
      await setImmediate();
    }
  });
  const counterOf = (what: string): Counter => {
    const help = `Things that this process has ${what}.`;
    const counter = new Counter({ name: `doedle_${what}_total`, help, ...byKind });
    for (const kind of KINDS) counter.inc({ kind }, 0);
    return counter;
  };
  const things = { made: counterOf("made"), deleted: counterOf("deleted") };
  const refusals = new Counter({
    name: "doedle_refusals_total",
    help: "Requests and commands that were turned down.",
    labelNames: ["reason"],
    registers,
  });
  const commands = new Histogram({
    name: "doedle_command_seconds",
    help: "Time from a command's arrival to its reply, by result: ok or the refusal.",
    labelNames: ["result"],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers,
  });

  return {
    noteCommand(from, failure) {
      commands.observe({ result: failure?.refused ?? "ok" }, (performance.now() - from) / 1000);
    },
    countThing: (what, kind) => things[what].inc({ kind }),
    countRefusal: (reason) => refusals.inc({ reason }),
    async serve(_, response) {
      // While the database is away the last counts stand, and the other metrics matter most.
      await Promise.race([countStored().catch(() => {}), setTimeout(COUNT_WAIT_MS)]);
      response.type(registry.contentType).send(await registry.metrics());
    },
  };
}
