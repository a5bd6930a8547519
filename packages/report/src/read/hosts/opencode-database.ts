import { constants, copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import type { Database } from "node-sqlite3-wasm";
import { LeftOut, type Recording } from "../recording.ts";
import { entriesOf } from "../transcript.ts";
import { openCode, openCode2 } from "./opencode.ts";

export function isDatabase(head: Buffer): boolean {
  return head.toString("latin1", 0, 16) === "SQLite format 3\0";
}

/** A recording for each session. It reads a copy, so that a running OpenCode is never locked out. */
export async function* readDatabase(
  path: string,
  name: string,
  since = 0,
): AsyncGenerator<Recording> {
  const { default: sqlite } = await import("node-sqlite3-wasm");
  const folder = mkdtempSync(join(tmpdir(), "headroom-report-"));
  let database: Database | undefined;
  try {
    // The latest sessions may be in the write-ahead log alone.
    for (const suffix of ["", "-wal"].filter((each) => existsSync(path + each))) {
      copyFileSync(path + suffix, join(folder, `copy${suffix}`), constants.COPYFILE_FICLONE);
    }
    database = new sqlite.Database(join(folder, "copy"));
    for (const { id, directory, isV2 } of sessionsIn(database, since)) {
      const entries = isV2
        ? entriesOf(rowsOf(database, id, directory), openCode2)
        : entriesOf(messagesOf(database, id), openCode);
      yield { name: `${name}/${id}`, format: "OpenCode", entries };
    }
  } finally {
    database?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

interface StoredSession {
  readonly id: string;
  readonly directory: unknown;
  readonly isV2: boolean;
}

/** Parents come before their forks. A session that OpenCode 2 took over from 1 is read once. */
function sessionsIn(database: Database, since: number): StoredSession[] {
  try {
    // This build of SQLite has no shared memory, and reads a write-ahead log only in this mode.
    database.exec("PRAGMA locking_mode = EXCLUSIVE");
    const tables = database.all("SELECT name FROM sqlite_master").map(({ name }) => name);
    const listed = (sessions: string, messages: string, isV2: boolean): StoredSession[] =>
      database
        .all(
          `SELECT * FROM ${sessions} WHERE id IN
            (SELECT session_id FROM ${messages} WHERE time_created >= ?) ORDER BY time_created, id`,
          since,
        )
        .map(({ id, directory }) => ({ id: String(id), directory, isV2 }));
    const hasV2 = tables.includes("session_v2");
    const newer = hasV2 ? listed("session_v2", "session_message", true) : [];
    const older = !hasV2 || tables.includes("message") ? listed("session", "message", false) : [];
    const takenOver = new Set(newer.map(({ id }) => id));
    return [...older.filter(({ id }) => !takenOver.has(id)), ...newer];
  } catch (error) {
    throw new LeftOut(
      `not understood as OpenCode's database (${messageOf(error)}). \`opencode export ID > session.json\` gives a file that can be read`,
    );
  }
}

function* messagesOf(database: Database, session: string): Generator<JsonObject> {
  const query = "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id";
  for (const { id, data } of database.all(query, session)) {
    const parts = database.all(
      "SELECT data FROM part WHERE message_id = ? ORDER BY id",
      String(id),
    );
    yield {
      info: JSON.parse(String(data)),
      parts: parts.map((part) => JSON.parse(String(part.data))),
    };
  }
}

/** In the form of OpenCode 2's export, which starts with the session's own details. */
function* rowsOf(database: Database, session: string, directory: unknown): Generator<JsonObject> {
  yield { info: { location: { directory } } };
  const query = "SELECT id, type, data FROM session_message WHERE session_id = ? ORDER BY seq";
  for (const { id, type, data } of database.all(query, session)) {
    yield { ...JSON.parse(String(data)), id, type };
  }
}
