import { HeadroomError } from "@headroom/core";
import { checkedId } from "../result-id.ts";
import type { ResultStore } from "./result-store.ts";
import { settleOptions } from "./store-options.ts";

/** The part of a node-redis client that the store uses. */
export interface RedisClient {
  readonly isReady?: boolean;
  setEx(key: string, seconds: number, value: string): Promise<unknown>;
  get(key: string): Promise<unknown>;
}

export interface RedisStoreOptions {
  /** Seconds for which a result is kept after it was last saved. Default: one day. */
  readonly ttl?: number;
  /** Put before each id to make its key. Default: `headroom:`. */
  readonly prefix?: string;
}

/** A store that replicas share. Connecting and closing `client` is left to its owner. */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): ResultStore {
  if (typeof client?.setEx !== "function" || typeof client.get !== "function") {
    throw new HeadroomError("INVALID_OPTIONS", 'redisStore: "client" must be a node-redis client.');
  }
  const { ttl, prefix } = settleOptions("redisStore", options, {
    ttl: 24 * 60 * 60,
    prefix: "headroom:",
  });

  // A client without a connection queues its commands, and would hold every result of an outage.
  const connected = (): RedisClient => {
    if (client.isReady === false) throw new HeadroomError("STORE_FAILED", "Redis is not connected");
    return client;
  };

  // Values are JSON strings, since the client's UTF-8 would replace a lone surrogate.
  return {
    async save(id, content) {
      await connected().setEx(prefix + checkedId(id), ttl, JSON.stringify(content));
    },
    async load(id) {
      const value = await connected().get(prefix + checkedId(id));
      return value === null ? undefined : JSON.parse(String(value));
    },
  };
}
