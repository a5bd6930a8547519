import { checkOptions, HeadroomError } from "@headroom/core";
import { validateRedisStoreOptions } from "../generated/validators.ts";
import { checkedKey, checkedScopePrefix } from "../result-id.ts";
import { counted } from "../text.ts";
import { connectionOf, type IoRedisClient, type RedisClient } from "./redis-connection.ts";
import type { ResultStore } from "./result-store.ts";

export interface RedisStoreOptions {
  /** Seconds for which a result is kept after it was last saved. Default: one day. */
  readonly ttl?: number;
  /** Put before each id to make its key. Default: `headroom:`. */
  readonly prefix?: string;
  /**
   * Past this size in all, the oldest results under `prefix` are deleted. Default: 64 MiB. The cap
   * is never more than a quarter of the server's `maxmemory`.
   */
  readonly maxBytes?: number;
}

const SHARE_OF_SERVER = 0.25;
/** A value is copied several times on its way, and holds up the server while it is written. */
const MAX_VALUE_BYTES = 32 * 1024 * 1024;
const MEASURED_AT_ONCE = 1_000_000;

const GET = "return redis.call('GET', KEYS[1])";
const SET = "return redis.call('SETEX', KEYS[1], ARGV[1], ARGV[2])";
const DELETE = "return redis.call('DEL', KEYS[1])";

/** A script that gives the server's `maxmemory`, or 0 if it has none or does not let us ask. */
const MAX_MEMORY = `
  local info = redis.pcall('INFO', 'memory')
  return type(info) == 'string' and string.match(info, 'maxmemory:(%d+)') or '0'`;

/**
 * The index is a sorted set of "ID BYTES", scored by when each result expires. This adds an entry,
 * then takes the oldest others out until the rest fit the cap, and returns their ids.
 */
const ADD_TO_INDEX = `
  local entry, ttl, cap = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
  local time = redis.call('TIME')
  local now = time[1] + time[2] / 1e6
  redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now)
  redis.call('ZADD', KEYS[1], now + ttl, entry)
  if redis.call('TTL', KEYS[1]) < ttl then redis.call('EXPIRE', KEYS[1], ttl) end
  local bytes, dropped = tonumber(string.match(entry, '%d+$')), {}
  for _, other in ipairs(redis.call('ZREVRANGE', KEYS[1], 0, -1)) do
    if other ~= entry then
      local id, size = string.match(other, '^(%S+) (%d+)$')
      bytes = bytes + size
      if bytes > cap then
        redis.call('ZREM', KEYS[1], other)
        table.insert(dropped, id)
      end
    end
  end
  return dropped`;

const REMOVE_FROM_INDEX = `
  for _, entry in ipairs(redis.call('ZRANGE', KEYS[1], 0, -1)) do
    if string.sub(entry, 1, #ARGV[1]) == ARGV[1] then redis.call('ZREM', KEYS[1], entry) end
  end`;

/**
 * One step of a scan that deletes the keys which start with KEYS[1]. It does not use the index,
 * which Redis may have evicted.
 */
const DELETE_SOME = `
  local pattern = string.gsub(KEYS[1], '%p', '\\\\%0') .. '*'
  local step = redis.call('SCAN', ARGV[1], 'MATCH', pattern, 'COUNT', 1000)
  for _, key in ipairs(step[2]) do redis.call('DEL', key) end
  return step[1]`;

/**
 * A store that replicas of a program share. Connecting and closing `client` is left to its owner.
 *
 * @example
 * const client = await createClient({ url }).on("error", console.error).connect();
 * const store = redisStore(client, { ttl: 3600 });
 */
export function redisStore(
  client: RedisClient | IoRedisClient,
  options: RedisStoreOptions = {},
): ResultStore {
  const run = connectionOf(client);
  checkOptions(validateRedisStoreOptions, options, "redisStore");
  const { ttl = 24 * 60 * 60, prefix = "headroom:", maxBytes = 64 * 1024 * 1024 } = options;
  const index = `${prefix}index`;
  // The braces keep all the keys of a scope on one node of a cluster, where one scan finds them.
  const keyOf = (id: string): string => prefix + id.replace(/^(\w+)-/, "{$1}-");

  // Values are JSON strings, since the client's UTF-8 would replace a lone surrogate.
  return {
    async save(id, content) {
      const key = keyOf(checkedKey(id));
      const maxMemory = Number(await run(MAX_MEMORY, key)) || Infinity;
      const cap = Math.min(maxBytes, Math.floor(maxMemory * SHARE_OF_SERVER));
      const bytes = storedSize(content, Math.min(cap, MAX_VALUE_BYTES));
      await run(SET, key, String(ttl), JSON.stringify(content));
      const dropped = await run(ADD_TO_INDEX, index, `${id} ${bytes}`, String(ttl), String(cap));
      await Promise.all((dropped as unknown[]).map((old) => run(DELETE, keyOf(String(old)))));
    },
    async load(id) {
      const value = await run(GET, keyOf(checkedKey(id)));
      return value === null ? undefined : JSON.parse(String(value));
    },
    async deleteByPrefix(scopePrefix) {
      const start = keyOf(checkedScopePrefix(scopePrefix));
      let cursor = "0";
      do cursor = String(await run(DELETE_SOME, start, cursor));
      while (cursor !== "0");
      await run(REMOVE_FROM_INDEX, index, scopePrefix);
    },
  };
}

/** Measured in pieces, so that content past `limit` is refused before a copy of it is made. */
function storedSize(content: string, limit: number): number {
  let bytes = 0;
  for (let at = 0; at < content.length && bytes <= limit; at += MEASURED_AT_ONCE) {
    const piece = JSON.stringify(content.slice(at, at + MEASURED_AT_ONCE));
    bytes += new TextEncoder().encode(piece).length;
  }
  if (bytes <= limit) return bytes;
  const message = `it is larger than the store's cap of ${counted(limit, "byte")}`;
  throw new HeadroomError("LIMIT_EXCEEDED", message);
}
