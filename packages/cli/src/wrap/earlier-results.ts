import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listToolCalls } from "@headroom/messages";

/** What `wrap` knows of one conversation. Results are counted from its first. */
interface Note {
  /** The stretches of results that were last sent as the tools gave them. */
  readonly plain: readonly (readonly [from: number, to: number])[];
  /** How many results it had when it last passed the proxy. */
  readonly seen: number;
}

interface Run {
  /** False: new results go as the tools gave them. */
  readonly isOn: boolean;
  /** Its recall tool changes the start of each request, so nothing earlier is worth sparing. */
  readonly hasBudget: boolean;
}

const MAX_NOTES = 2000;

/**
 * Finds the results that a provider has already been sent as the tools gave them, because their
 * conversation began or went on without Headroom. To change one would cost the prompt cache and all
 * the reasoning after it. A note of a few numbers for each conversation lasts from run to run.
 */
export class EarlierResults {
  readonly #folder: string | undefined;
  readonly #run: Run;
  readonly #notes = new Map<string, Note>();
  /** The ids of the calls that have passed this proxy, and of those among them that stay plain. */
  readonly #passed = new Set<string>();
  readonly #plain = new Set<string>();

  /** Without a folder for notes, every conversation is taken to have begun under `wrap`. */
  constructor(folder: string | undefined, run: Run) {
    this.#folder = folder;
    this.#run = run;
    if (folder) attempt(() => removeOldest(folder));
  }

  staysPlain(call: { id?: string | undefined; tool: string }): boolean {
    return this.#plain.has(idOf(call));
  }

  /** Call it with each history before that is compressed. */
  see(history: readonly unknown[]): void {
    const calls = listToolCalls(history);
    const ids = calls.map(idOf);
    if (!ids[0]) return;
    const name = createHash("sha256")
      .update(JSON.stringify([ids[0], calls[0]?.input]))
      .digest("hex")
      .slice(0, 24);
    const before = this.#notes.get(name) ?? this.#read(name);
    let { plain } = before;

    // A resumed conversation is new to this proxy, and ends in a prompt instead of a result.
    const isResumed =
      !ids.some((id) => this.#passed.has(id)) &&
      listToolCalls(history.slice(0, -1)).length === calls.length;
    const hasGrown = ids.length > before.seen;
    const { isOn, hasBudget } = this.#run;
    if (isOn && hasBudget) plain = [];
    else if (hasGrown && isResumed && this.#folder) plain = [[0, ids.length]];
    else if (hasGrown && !isOn) plain = extended(plain, before.seen, ids.length);

    for (const id of ids) this.#passed.add(id);
    for (const id of plain.flatMap(([from, to]) => ids.slice(from, to))) this.#plain.add(id);
    const note = { plain, seen: Math.max(before.seen, ids.length) };
    this.#notes.set(name, note);
    if (JSON.stringify(note) !== JSON.stringify(before)) this.#write(name, note);
  }

  #read(name: string): Note {
    const folder = this.#folder;
    const note = folder && attempt(() => JSON.parse(readFileSync(join(folder, name), "utf8")));
    const isNote = Array.isArray(note?.plain) && note.plain.every(Array.isArray) && note.seen >= 0;
    return isNote ? note : { plain: [], seen: 0 };
  }

  #write(name: string, note: Note): void {
    const folder = this.#folder;
    if (!folder) return;
    attempt(() => {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(join(folder, name), JSON.stringify(note), { mode: 0o600 });
    });
  }
}

function extended(stretches: Note["plain"], from: number, to: number): Note["plain"] {
  const last = stretches.at(-1);
  return last?.[1] === from ? stretches.with(-1, [last[0], to]) : [...stretches, [from, to]];
}

/** Gemini CLI puts the tool's name before an id in some of its requests, and not in others. */
function idOf({ id = "", tool }: { id?: string | undefined; tool: string }): string {
  return id.startsWith(`${tool}__`) ? id.slice(tool.length + 2) : id;
}

function removeOldest(folder: string): void {
  const names = readdirSync(folder);
  if (names.length <= MAX_NOTES) return;
  const newestFirst = names
    .map((name) => ({ name, at: statSync(join(folder, name)).mtimeMs }))
    .sort((left, right) => right.at - left.at);
  for (const { name } of newestFirst.slice(MAX_NOTES)) rmSync(join(folder, name));
}

/** Without its note, a conversation's earlier results go as the tools gave them. Nothing is lost. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
