/** What a call asked for, as far as its tool's name and its input tell. */
export interface Request {
  /** The files that it printed. A path that is not known is empty. */
  readonly printed: string[];
  /** The files or folders from which it printed the lines that match. */
  readonly searched: string[];
  /** Paths that a tool was given, for a purpose that is not known. */
  readonly named: string[];
  /** The files that it changed, whose new lines the tool may echo. */
  readonly edited: string[];
  /** Every file name anywhere in the input, also inside a script or a URL. */
  readonly mentioned: string[];
  /** The words of commands that read a file only to print something else. */
  readonly converted: string[];
  /** The whole numbers in the input, one of which may be the first line to read. */
  readonly numbers: number[];
  /** It fetches a page, a note or a description, which the model may edit and save. */
  isDocument: boolean;
  /** It is a shell command or a script. */
  isCommand: boolean;
  /** It also ran something that prints other text than a file's. */
  runsOthers: boolean;
}

export function emptyRequest(): Request {
  return {
    printed: [],
    searched: [],
    named: [],
    edited: [],
    mentioned: [],
    converted: [],
    numbers: [],
    isCommand: false,
    runsOthers: false,
    isDocument: false,
  };
}

export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.split(" "));
}
