import { checkedId } from "../result-id.ts";
import { connectionOf, type IoRedisClient, type RedisClient } from "./redis-connection.ts";
import type { ResultStore } from "./result-store.ts";
import { settleOptions } from "./store-options.ts";

export interface RedisStoreOptions {
  /** Seconds for which a result is kept after it was last saved. Default: one day. */
  readonly ttl?: number;
  /** Put before each id to make its key. Default: `headroom:`. */
  readonly prefix?: string;
}

/** A store that replicas share. Connecting and closing `client` is left to its owner. */
export function redisStore(
  client: RedisClient | IoRedisClient,
  options: RedisStoreOptions = {},
): ResultStore {
  const redis = connectionOf(client);
  const { ttl, prefix } = settleOptions("redisStore", options, {
    ttl: 24 * 60 * 60,
    prefix: "headroom:",
  });

  // Values are JSON strings, since the client's UTF-8 would replace a lone surrogate.
  return {
    async save(id, content) {
      await redis.setEx(prefix + checkedId(id), ttl, JSON.stringify(content));
    },
    async load(id) {
      const value = await redis.get(prefix + checkedId(id));
      return value === null ? undefined : JSON.parse(String(value));
    },
  };
}
