import { HeadroomError } from "@headroom/core";

/** The part of a node-redis client or pool that the store uses. */
export interface RedisClient {
  readonly isReady?: boolean;
  setEx(key: string, seconds: number, value: string): Promise<unknown>;
  get(key: string): Promise<unknown>;
}

/** The part of an ioredis client that the store uses. */
export interface IoRedisClient {
  readonly status?: string;
  setex(key: string, seconds: number, value: string): Promise<unknown>;
  get(key: string): Promise<unknown>;
}

interface Pool {
  readonly idleClients: number;
  execute<T>(task: (member: Member) => Promise<T>): Promise<T>;
}

type Member = RedisClient & { readonly isOpen?: boolean };
type Run = (command: (client: RedisClient) => Promise<unknown>) => Promise<unknown>;

/** The statuses of an ioredis client on its way to a connection, for which it is worth waiting. */
const STARTING = new Set(["wait", "connecting", "connect"]);

/**
 * Any supported client, made to fail at once in an outage. Left to itself, a client without a
 * connection queues its commands, and would hold up every result.
 */
export function connectionOf(client: RedisClient | IoRedisClient): RedisClient {
  const run = runnerFor(client);
  return {
    setEx: (key, seconds, value) => run((redis) => redis.setEx(key, seconds, value)),
    get: (key) => run((redis) => redis.get(key)),
  };
}

function runnerFor(client: RedisClient | IoRedisClient): Run {
  const has = (method: string): boolean => typeof Object(client)[method] === "function";
  if (has("get") && has("setEx")) {
    return has("execute") ? poolRunner(client as unknown as Pool) : runner(client as RedisClient);
  }
  if (has("get") && has("setex")) return ioRedisRunner(client as IoRedisClient);
  const message = 'redisStore: "client" must be a node-redis client or pool, or an ioredis client.';
  throw new HeadroomError("INVALID_OPTIONS", message);
}

function runner(client: RedisClient): Run {
  return async (command) => (client.isReady === false ? notConnected() : command(client));
}

/** A pool tells nothing of its connections, so its members are asked. */
function poolRunner(pool: Pool): Run {
  let witness: Member | undefined;
  const run: Run = async (command) => {
    // In an outage the program's own commands hold every member, and none would be handed to us.
    if (pool.idleClients === 0 && witness?.isOpen && !witness.isReady) notConnected();
    return pool.execute((member) => {
      witness = member;
      return runner(member)(command);
    });
  };
  // Meets a first member, if the pool is open yet.
  run(async () => {}).catch(() => {});
  return run;
}

function ioRedisRunner(client: IoRedisClient): Run {
  let isStarting = true;
  return async (command) => {
    const { status = "ready" } = client;
    isStarting &&= STARTING.has(status);
    if (status !== "ready" && !isStarting) notConnected();
    return command({
      setEx: (key, seconds, value) => client.setex(key, seconds, value),
      get: (key) => client.get(key),
    });
  };
}

function notConnected(): never {
  throw new HeadroomError("STORE_FAILED", "Redis is not connected");
}
