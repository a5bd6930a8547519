import { basename } from "node:path";
import { causeOf, HeadroomError } from "@headroom/core";
import { count } from "../wording.ts";
import type { ContextWindow } from "./context-window.ts";
import { countingOnce, cutWindows } from "./cut-windows.ts";
import { type FoundFile, findFiles } from "./find-files.ts";
import { readFile } from "./read-file.ts";
import { type Format, LeftOut, type Problem } from "./recording.ts";

const NOT_FROM_A_HOST: readonly Format[] = ["session file", "messages", "plain output"];
const SIDE_FILES_NAMED = 3;

export interface ReadOptions {
  /** What relative paths start from. Default: the current folder. */
  readonly cwd?: string;
  /** Counts only what happened from then on. Earlier entries are still context. */
  readonly since?: Date;
  /** The paths are from `findTranscripts`, so none is taken for a tool's output. */
  readonly onlyTranscripts?: boolean;
  /** Hears of each file or line that was skipped. By default an error throws. */
  readonly onProblem?: (problem: Problem) => void;
}

export function throwErrors({ message, isError }: Problem): void {
  if (isError) throw new HeadroomError("INVALID_INPUT", message);
}

/** The windows in files and folders in which anything counts. */
export async function* readWindows(
  paths: readonly string[],
  options: ReadOptions,
  onBytes?: (read: number, inAll: number) => void,
): AsyncGenerator<ContextWindow> {
  const { cwd = ".", onlyTranscripts = false, onProblem = throwErrors } = options;
  const since = options.since?.getTime();
  // A database's latest changes are in another file, so its own time says nothing.
  const found = findFiles(paths, cwd, onProblem).filter(
    ({ modified, name }) => modified >= (since ?? 0) || name.endsWith(".db"),
  );
  const files = found.filter((file) => !file.isSideFile);
  const bytesInAll = files.reduce((sum, file) => sum + file.size, 0);
  const countsIn = countingOnce(since);
  const hostFolders = new Set<string | undefined>();
  const undecided: FoundFile[] = [];
  let bytesRead = 0;

  async function* read(file: FoundFile, isSecondLook: boolean): AsyncGenerator<ContextWindow> {
    const isNamed = file.root === undefined && !onlyTranscripts;
    const problems: Problem[] = [];
    const note = (problem: Problem): number => problems.push(problem);
    const onChunk = (bytes: number): void => {
      if (!isSecondLook) bytesRead += bytes;
      onBytes?.(bytesRead, bytesInAll);
    };
    try {
      for await (const recording of readFile(file, { since, onProblem: note, onBytes: onChunk })) {
        if (!NOT_FROM_A_HOST.includes(recording.format)) hostFolders.add(file.root);
        if (recording.format === "plain output" && !isNamed && !isSecondLook) undecided.push(file);
        else {
          for await (const window of cutWindows(recording, countsIn(recording), note)) {
            if (window.after === "compaction" || window.items.some((item) => item.counts))
              yield window;
          }
        }
      }
    } catch (error) {
      note({ message: causeOf(error), isError: isNamed || !(error instanceof LeftOut) });
    }
    for (const { message, isError } of problems)
      onProblem({ message: `${file.name}: ${message}`, isError });
  }

  for (const file of files) yield* read(file, false);
  // A folder of outputs is measured, but what lies among an agent's transcripts was in no context.
  const sideFiles = found.filter((file) => file.isSideFile);
  for (const file of undecided) {
    if (onlyTranscripts || hostFolders.has(file.root)) sideFiles.push(file);
    else yield* read(file, true);
  }
  if (sideFiles.length > 0) onProblem({ message: sideFilesNote(sideFiles), isError: false });
}

function sideFilesNote(files: readonly FoundFile[]): string {
  const names = files.slice(0, SIDE_FILES_NAMED).map(({ name }) => basename(name));
  const more =
    files.length > names.length ? `, and ${count(files.length - names.length)} more` : "";
  return `left out ${count(files.length, "side file")}, as only what a transcript holds was in a context: ${names.join(", ")}${more}`;
}
