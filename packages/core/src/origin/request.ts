/** What a call asked for, as far as its tool's name and its input tell. */
export interface Request {
  /** The files that it printed. A path that is not known is empty. */
  readonly printed: string[];
  /** The files or folders from which it printed the lines that match. */
  readonly searched: string[];
  /** Files that it names, for a purpose that is not known. */
  readonly named: string[];
  /** It is a shell command or a script. */
  isCommand: boolean;
  /** It also ran something that prints other text than a file's. */
  runsOthers: boolean;
}

export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.split(" "));
}
