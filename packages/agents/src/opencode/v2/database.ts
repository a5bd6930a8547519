// A plugin is shown a session only from its last compaction on. The host's database has all of it.
import { resolve } from "node:path";
import type { Environment } from "../../config/index.ts";
import { dataFolder } from "../paths.ts";
import type { StoredMessage } from "./host.ts";

interface Sqlite {
  DatabaseSync: new (
    path: string,
    options: { readOnly: true; timeout: number },
  ) => {
    prepare(sql: string): { all(id: string): { id: string; type: string; data: string }[] };
    close(): void;
  };
}

const SHARED_CHANNELS = ["latest", "dev", "beta", "next", "prod"];
const LOCK_PATIENCE_MS = 5000;
const QUERY = "SELECT id, type, data FROM session_message WHERE session_id = ? ORDER BY seq";

/** The file that OpenCode uses. A build from another channel has its own. */
export function databasePath(channel: string, env: Environment): string {
  const isShared =
    SHARED_CHANNELS.includes(channel) || /^(1|true)$/.test(env.OPENCODE_DISABLE_CHANNEL_DB ?? "");
  const name = isShared ? "opencode.db" : `opencode-${channel.replace(/[^\w.-]/g, "-")}.db`;
  return resolve(dataFolder(env), env.OPENCODE_DB ?? name);
}

export function readSession(path: string, sessionId: string): StoredMessage[] {
  const { DatabaseSync } = process.getBuiltinModule("node:sqlite") as unknown as Sqlite;
  const database = new DatabaseSync(path, { readOnly: true, timeout: LOCK_PATIENCE_MS });
  try {
    const rows = database.prepare(QUERY).all(sessionId);
    return rows.map(({ id, type, data }) => ({ ...JSON.parse(data), id, type }));
  } finally {
    database.close();
  }
}
