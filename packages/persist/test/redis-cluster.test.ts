import { once } from "node:events";
import { createServer } from "node:net";
import { holdsResult, loadResult, redisStore, scopedStore } from "@headroom/persist";
import { Cluster } from "ioredis";
import { createCluster } from "redis";
import { expect, onTestFinished, test, vi } from "vitest";
import { skipRedis, startRedis } from "./redis-server.ts";
import { logOf, save } from "./support.ts";

const HOST = "127.0.0.1";
const until = (condition) => vi.waitUntil(condition, 30_000);

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

async function startNode() {
  const [port, bus] = [await freePort(), await freePort()];
  const server = await startRedis(
    ...["--port", port, "--cluster-port", bus, "--bind", HOST, "--cluster-enabled", "yes"],
    ...["--cluster-announce-ip", HOST, "--repl-diskless-sync-delay", "0"],
    ...["--repl-ping-replica-period", "1"],
  );
  onTestFinished(() => server.close());
  const client = await server.connect();
  return { server, port, bus, cluster: (...args) => client.sendCommand(["CLUSTER", ...args]) };
}

test.skipIf(skipRedis)(
  "a cluster is read at its primary, and fails at once when down",
  async () => {
    const [primary, replica] = [await startNode(), await startNode()];
    await primary.cluster("ADDSLOTSRANGE", "0", "16383");
    await replica.cluster("MEET", HOST, primary.port, primary.bus);
    const primaryId = await primary.cluster("MYID");
    await vi.waitFor(() => replica.cluster("REPLICATE", primaryId), 30_000);
    await until(async () => (await primary.cluster("INFO")).includes("cluster_state:ok"));
    // A range of slots lists its bounds, its primary, and then its replicas.
    await until(async () => (await primary.cluster("SLOTS"))[0].length === 4);

    const node = { host: HOST, port: Number(primary.port) };
    const nodeRedis = createCluster({ rootNodes: [{ socket: node }], useReplicas: true });
    await nodeRedis.on("error", () => {}).connect();
    const ioRedis = new Cluster([node], { scaleReads: "slave" }).on("error", () => {});
    onTestFinished(() => {
      nodeRedis.destroy();
      ioRedis.disconnect();
    });
    await once(ioRedis, "ready");
    const stores = [nodeRedis, ioRedis].map((client) => scopedStore(redisStore(client), "tenant"));

    replica.server.signal("SIGSTOP");
    for (const store of stores) {
      const id = await save(store, logOf("a"));
      expect(await loadResult(store, id)).toBe(logOf("a"));
      await store.deleteSaved();
      expect(await holdsResult(store, id)).toBe(false);
    }

    await Promise.all([primary.server.kill(), replica.server.kill()]);
    await until(() => !nodeRedis.masters[0].client.isReady && !ioRedis.nodes("master")[0]);
    for (const store of stores) {
      await expect(save(store, logOf("down"))).rejects.toThrow("Redis is not connected");
    }
  },
);
