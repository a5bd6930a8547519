import { HeadroomError } from "@headroom/core";
import { STORE_TIMEOUT_SECONDS } from "./result-store.ts";

/** The part of a node-redis client, pool or cluster that the store needs. */
export interface RedisClient {
  readonly isReady?: boolean;
  /** Never called: node-redis spells it `setEx` and ioredis `setex`, which tells the two apart. */
  setEx(key: string, seconds: number, value: string): Promise<unknown>;
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
}

/** The part of an ioredis client or cluster that the store needs. */
export interface IoRedisClient {
  readonly status?: string;
  setex(key: string, seconds: number, value: string): Promise<unknown>;
  eval(script: string, keyCount: number, ...keyAndArguments: string[]): Promise<unknown>;
}

/** Runs a Lua script on one key. Every client sends a script to the primary, never to a replica. */
export type RunScript = (script: string, key: string, ...args: string[]) => Promise<unknown>;

type NodeRedis = RedisClient & {
  readonly isOpen?: boolean;
  /** A cluster's primary nodes. A node has no client until it is first used. */
  readonly masters?: readonly { readonly client?: { readonly isReady?: boolean } }[];
};

type IoRedis = IoRedisClient & {
  /**
   * Only a cluster has these two methods. It drops a node from the list when its connection ends.
   */
  nodes?(role: "master"): readonly unknown[];
  refreshSlotsCache?(): void;
};

interface Pool {
  readonly idleClients: number;
  execute<T>(task: (member: NodeRedis) => Promise<T>): Promise<T>;
}

/** The statuses of an ioredis client on its way to a connection, for which it is worth waiting. */
const STARTING = new Set(["wait", "connecting", "connect"]);
/** After this long, a command that got no answer no longer stops others from trying. */
const RETRY_AFTER_SECONDS = 30;

/**
 * Wraps any supported client so that it fails at once in an outage. Left to itself, a client
 * without a connection queues its commands, and would hold up every result.
 */
export function connectionOf(client: RedisClient | IoRedisClient): RunScript {
  const run = runnerFor(client);
  // A server that hangs, or one node of a cluster, shows only as a command without an answer.
  const unanswered = new Set<{ readonly sentAt: number }>();
  return async (...command) => {
    const now = performance.now();
    for (const waiting of unanswered) {
      const seconds = (now - waiting.sentAt) / 1000;
      if (seconds > RETRY_AFTER_SECONDS) unanswered.delete(waiting);
      else if (seconds > STORE_TIMEOUT_SECONDS) notConnected();
    }
    const sent = { sentAt: now };
    unanswered.add(sent);
    return run(...command).finally(() => unanswered.delete(sent));
  };
}

function runnerFor(client: RedisClient | IoRedisClient): RunScript {
  const has = (method: string): boolean => typeof Object(client)[method] === "function";
  if (has("eval") && has("setEx")) {
    const isPool = has("execute") && "idleClients" in client;
    return isPool ? poolRunner(client as unknown as Pool) : nodeRedisRunner(client as NodeRedis);
  }
  if (has("eval") && has("setex")) return ioRedisRunner(client as IoRedisClient);
  const message =
    'redisStore: "client" must be a node-redis client or pool, an ioredis client, or a cluster of either.';
  throw new HeadroomError("INVALID_OPTIONS", message);
}

function nodeRedisRunner(client: NodeRedis): RunScript {
  return async (script, key, ...args) => {
    const isClusterDown = client.masters?.every((node) => node.client?.isReady === false);
    if (client.isReady === false || isClusterDown) notConnected();
    return client.eval(script, { keys: [key], arguments: args });
  };
}

/** A pool tells nothing of its connections, so one of its members is watched. */
function poolRunner(pool: Pool): RunScript {
  let watched: NodeRedis | undefined;
  const withMember = async (task: (member: NodeRedis) => Promise<unknown>): Promise<unknown> => {
    // In an outage the program's own commands hold every member, and none would be handed to us.
    if (pool.idleClients === 0 && watched?.isOpen && !watched.isReady) notConnected();
    return pool.execute((member) => {
      watched = member;
      return task(member);
    });
  };
  // Finds a first member to watch, if the pool is open yet.
  withMember(async () => {}).catch(() => {});
  return (...command) => withMember((member) => nodeRedisRunner(member)(...command));
}

function ioRedisRunner(client: IoRedis): RunScript {
  let isStarting = STARTING.has(client.status ?? "ready");
  return async (script, key, ...args) => {
    const { status = "ready" } = client;
    isStarting &&= STARTING.has(status);
    if (status !== "ready" && !isStarting) notConnected();
    // A cluster stays "ready" for as long as it knows a replica, which may become the next primary.
    if (status === "ready" && client.nodes?.("master").length === 0) {
      client.refreshSlotsCache?.();
      notConnected();
    }
    return client.eval(script, 1, key, ...args);
  };
}

function notConnected(): never {
  throw new HeadroomError("STORE_FAILED", "Redis is not connected");
}
