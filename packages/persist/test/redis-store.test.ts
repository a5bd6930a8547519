import { once } from "node:events";
import {
  holdsResult,
  loadResult,
  redisStore,
  retrieveResult,
  scopedStore,
} from "@headroom/persist";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { testConformance } from "./conformance.ts";
import { skipRedis, startRedis } from "./redis-server.ts";
import { logOf, save } from "./support.ts";

describe.skipIf(skipRedis)("with redis-server", () => {
  let redis = null;
  let client = null;
  beforeAll(async () => {
    redis = await startRedis();
    client = await redis.connect();
  });
  afterAll(() => redis?.close());

  const untilReady = (ready) => vi.waitUntil(() => client.isReady === ready, 20_000);

  testConformance(() => redisStore(client));

  test("one instance reads what another saved, under the same prefix only", async () => {
    const id = await save(redisStore(client, { prefix: "app:" }), logOf("shared"));
    const other = await redis.connect();
    const answer = await retrieveResult(redisStore(other, { prefix: "app:" }), { id, offset: 200 });
    expect(answer).toContain("shared: step 200 is done");
    expect(await redisStore(other).load(id)).toBeUndefined();
  });

  test("keeps a result as a JSON string, which every release must read", async () => {
    const id = "0".repeat(20);
    await client.set(`headroom:${id}`, '"a\\n\\ud800"');
    expect(await redisStore(client).load(id)).toBe("a\n\ud800");
  });

  test("deletes the oldest results past its cap, also after a burst", async () => {
    const store = redisStore(client, { prefix: "cap:", maxBytes: (logOf("a").length * 3.5) | 0 });
    const ids = [];
    for (const name of "abcad") ids.push(await save(store, logOf(name)));
    const held = await Promise.all(ids.map((id) => holdsResult(store, id)));
    expect(held).toEqual([true, false, true, true, true]);

    await Promise.allSettled([..."efghijklmnop"].map((name) => save(store, logOf(name))));
    expect(await client.keys(`cap:${"?".repeat(20)}`)).toHaveLength(3);
    await expect(save(store, logOf("a", 900))).rejects.toThrow("larger than the store's cap");
  });

  test("leaves a small evicting server room for the application's keys", async () => {
    const small = await startRedis("--maxmemory", "8mb", "--maxmemory-policy", "allkeys-lru");
    onTestFinished(() => small.close());
    const app = await small.connect();
    for (let n = 0; n < 60; n++) await save(redisStore(app), `${n}${"text ".repeat(40_000)}`);
    expect(await app.info("stats")).toContain("evicted_keys:0");
  });

  test("deletes a scope whose index was evicted, whatever its keys start with", async () => {
    const store = scopedStore(redisStore(redis.ioRedis({ keyPrefix: "[a]*" })), "tenant");
    await save(store, logOf("a"));
    expect(await client.del("[a]*headroom:index")).toBe(1);
    await store.deleteSaved();
    expect(await client.keys("\\[a*")).toEqual([]);
  });

  test("a result expires after its time to live", async () => {
    const lasting = await save(redisStore(client), logOf("lasting"));
    expect(await client.ttl(`headroom:${lasting}`)).toBeGreaterThan(86_000);

    const store = redisStore(client, { ttl: 1 });
    const id = await save(store, logOf("brief"));
    await vi.waitUntil(async () => (await store.load(id)) === undefined, 20_000);
    await expect(loadResult(store, id)).rejects.toThrow("run the original tool again");
  });

  test("fails at once while the server is down, and works again after a restart", async () => {
    const store = redisStore(client);
    const kept = await save(store, logOf("kept"));
    await client.sendCommand(["SAVE"]);
    const lost = await save(store, logOf("lost"));

    await redis.kill();
    await untilReady(false);
    await expect(save(store, logOf("down"))).rejects.toThrow("Redis is not connected");
    await expect(loadResult(store, kept)).rejects.toMatchObject({ code: "STORE_FAILED" });

    await redis.start();
    await untilReady(true);
    expect(await loadResult(store, kept)).toBe(logOf("kept"));
    await expect(loadResult(store, lost)).rejects.toMatchObject({ code: "RESULT_NOT_FOUND" });
    expect(await loadResult(store, await save(store, logOf("new")))).toBe(logOf("new"));
  });

  test.each([{}, { lazyConnect: true }])("shares results with ioredis (%j)", async (options) => {
    const store = redisStore(redis.ioRedis(options), { ttl: 50 });
    const content = `${logOf("io")}\ud800`;
    const id = await save(store, content);
    expect(await loadResult(redisStore(client), id)).toBe(content);
    expect(await client.ttl(`headroom:${id}`)).toBeLessThanOrEqual(50);
    expect(await store.load("f".repeat(20))).toBeUndefined();
  });

  test("a pool, a busy pool and ioredis fail at once in an outage too", async () => {
    const [pool, busy, io] = [
      await redis.connectPool(),
      await redis.connectPool(),
      redis.ioRedis(),
    ];
    const stores = [pool, busy, io].map((each) => redisStore(each));
    await save(stores[2], logOf("before"));

    const noticed = [pool, busy].map((each) => once(each, "error"));
    await redis.kill();
    await Promise.all([...noticed, vi.waitUntil(() => io.status !== "ready")]);
    busy.get("a command of the program's own").catch(() => {});
    for (const store of [...stores, ...stores]) {
      await expect(save(store, logOf("down"))).rejects.toThrow("Redis is not connected");
    }

    await redis.start();
    await untilReady(true);
    for (const store of stores) await vi.waitFor(() => save(store, logOf("after")), 20_000);
  });

  test("gives up on a server that hangs", async () => {
    const store = redisStore(client);
    const id = await save(store, logOf("before"));
    redis.signal("SIGSTOP");
    onTestFinished(() => redis.signal("SIGCONT"));
    await Promise.all([
      expect(save(store, logOf("hung"))).rejects.toThrow("no answer in 3 seconds"),
      expect(loadResult(store, id)).rejects.toHaveProperty(
        "cause.message",
        "no answer in 3 seconds",
      ),
    ]);
    await new Promise((resolve) => setTimeout(resolve, 20));
    await expect(store.load(id)).rejects.toThrow("not connected");
  });
});

test("refuses a wrong client or option by name", () => {
  const client = { setEx() {}, eval() {} };
  expect(() => redisStore("a URL")).toThrow('"client" must be a node-redis client or pool');
  expect(() => redisStore(client, { ttl: 0.5 })).toThrow('"ttl" must be a whole number');
  expect(() => redisStore(client, { prefix: 1 })).toThrow('"prefix" must be a string');
});
