import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Redis } from "ioredis";
import { createClient, createClientPool } from "redis";

export const skipRedis =
  process.env.HEADROOM_NO_SKIP !== "1" && spawnSync("redis-server", ["--version"]).status !== 0;

if (skipRedis) console.warn("Skipping the Redis tests: redis-server is not installed.");

/** A server of the test's own, on a socket in a scratch folder. */
export async function startRedis(...settings) {
  const dir = mkdtempSync(join(tmpdir(), "headroom-redis-"));
  const path = join(dir, "socket");
  const clients = [];
  let server = null;

  const redis = {
    async start() {
      const args = ["--port", "0", "--unixsocket", path, "--dir", dir, "--save", ""];
      server = spawn("redis-server", [...args, ...settings], {
        stdio: ["ignore", "pipe", "inherit"],
      });
      await new Promise((resolve, reject) => {
        server.on("error", reject).on("exit", () => reject(new Error("redis-server exited")));
        createInterface(server.stdout).on("line", (line) => {
          if (/ready to accept/i.test(line)) resolve(undefined);
        });
      });
    },
    async kill() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
    signal: (name) => server.kill(name),
    async connect() {
      const client = createClient({ socket: { path, reconnectStrategy: 20 } });
      // Outages are what these tests cause.
      client.on("error", () => {});
      clients.push(client);
      return await client.connect();
    },
    async connectPool() {
      const pool = createClientPool({ socket: { path, reconnectStrategy: 20 } }, { maximum: 2 });
      pool.on("error", () => {});
      clients.push(pool);
      await pool.connect();
      return pool;
    },
    /** Still connecting, as a program has it just after `new Redis()`. */
    ioRedis(options = {}) {
      const client = new Redis({ path, retryStrategy: () => 20, ...options }).on("error", () => {});
      clients.push({ destroy: () => client.disconnect() });
      return client;
    },
    async close() {
      for (const client of clients) client.destroy();
      await redis.kill();
      rmSync(dir, { recursive: true, force: true });
    },
  };
  await redis.start();
  return redis;
}
