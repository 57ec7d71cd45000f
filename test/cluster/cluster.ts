import { Redis as RedisClient } from "ioredis";
import { freePort, type Running, Sandbox } from "../support/processes.ts";
import { Nginx, Postgres, Redis } from "../support/services.ts";

export const NODES = ["a", "b", "c"] as const;
type Node = (typeof NODES)[number];

/** Three processes behind nginx, on Redis and Postgres. */
export class Cluster {
  readonly sandbox = new Sandbox();
  readonly redis = new Redis();
  readonly postgres = new Postgres();
  readonly nginx = new Nginx();
  readonly nodes = {} as Record<Node, Running>;
  database = "";

  get origin() {
    return `http://127.0.0.1:${this.nginx.port}`;
  }

  async start() {
    await Promise.all([this.redis.start(), this.postgres.start()]);
    this.database = await this.postgres.newDatabase();
    this.nginx.port = await freePort();
    await Promise.all(NODES.map((node) => this.startNode(node)));
    await this.nginx.start(
      this.nginx.port,
      NODES.map((node) => this.nodes[node].port),
    );
  }

  /** Starts a process, on the port that it had before if it has run. */
  async startNode(node: Node) {
    this.nodes[node] = await this.sandbox.serve([
      ...["--redis", this.redis.url, "--database", this.database, "--trust-proxy", "--metrics"],
      ...["--public-address", `127.0.0.1:${this.nginx.port}/n/${node}`],
      ...["--port", String(this.nodes[node]?.port ?? 0)],
    ]);
  }

  async askRedis(command: string, ...args: string[]) {
    const client = new RedisClient(this.redis.url);
    return (await client.call(command, ...args).finally(() => client.disconnect())) as
      | string
      | null;
  }

  /** The process that Redis lists for a room. */
  async nodeOf(code: string) {
    const listing = await this.askRedis("hget", "roomcaches", code);
    return listing ? (JSON.parse(listing).publicAddress.at(-1) as Node) : null;
  }

  async roomsOn(node: Node) {
    const metrics = await (await fetch(`${this.nodes[node].origin}/metrics`)).text();
    return Number(/^doedle_rooms (\d+)$/m.exec(metrics)?.[1]);
  }

  async health(node: Node) {
    const response = await fetch(`${this.nodes[node].origin}/healthz`);
    return { status: response.status, ...(await response.json()) };
  }

  async remove() {
    await this.sandbox.remove();
    await Promise.all([this.nginx, this.redis, this.postgres].map((service) => service.remove()));
  }
}
