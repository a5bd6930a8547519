import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { recordFolder } from "@headroom/agents/record";
import { checkValue } from "@headroom/core";

const MAX_RUNS = 500;
/** A file system's clock is coarser than the process's. */
const CLOCK_SLACK_MS = 20;
const RUN_NAME = /^(\d+)-(\d+)-(\w+-\d+)$/;

/** When `wrap` ran one agent in one project. Each run is an empty file, named for its times. */
export interface Runs {
  /** Whether one of them was under way at this time. */
  cover(time: number): boolean;
  add(from: number, to: number): void;
}

export function runsOf(agent: string, cwd: string): Runs {
  const state = recordFolder();
  if (state === undefined) return { cover: () => false, add() {} };
  const folder = join(state, "wrap-runs");
  const place = `${agent}-${checkValue(cwd)}`;
  const names = (): string[] =>
    attempt(() => readdirSync(folder).filter((name) => RUN_NAME.test(name))) ?? [];
  return {
    cover: (time) =>
      names().some((name) => {
        const [, from, to, where] = RUN_NAME.exec(name) ?? [];
        return where === place && Number(from) <= time && time <= Number(to) + CLOCK_SLACK_MS;
      }),
    add: (from, to) =>
      attempt(() => {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeFileSync(join(folder, `${from}-${to}-${place}`), "", { mode: 0o600 });
        for (const name of names().sort().slice(0, -MAX_RUNS)) rmSync(join(folder, name));
      }),
  };
}

/** Without these notes, the worst that happens is a needless warning. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
