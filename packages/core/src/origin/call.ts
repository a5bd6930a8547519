import { inputAsData, isRecord } from "../json/values.ts";
import { isPathField } from "./file-text.ts";
import { fileNamesIn } from "./look.ts";
import { emptyRequest, type Request, setOf } from "./request.ts";
import { MAY_PRINT, readPipeline, readScript, readsLines } from "./shell.ts";

/** A tool with one of these in its name reads a file, if it is given a path. */
const READING_VERBS = setOf("read view cat open");
const FETCHING_VERBS = setOf("get show fetch load print download display retrieve");
const FILE_NOUNS = setOf("file files fs blob notebook");
/** Words between a verb and its noun, as in `read_text_file`. */
const QUALIFIERS = setOf(
  "text multiple many raw source code local remote repo repository project workspace",
);
/** A tool with one of these in its name prints something other than the file that it is given. */
const OTHER_PURPOSES = setOf(
  "list ls glob find search tree info metadata stat stats run test tests lint check build query " +
    "diagnostics snapshot screenshot navigate request write edit create replace delete move upload",
);
/** A tool with one of these in its name may echo the file that it changed. */
const EDITING_VERBS = setOf("write edit create replace insert patch");
const DOCUMENT_NOUNS = setOf(
  "wiki confluence notion doc document note article gist draft template prompt readme body",
);
/** As `gh pr view --json body` does. */
const ASKS_FOR_DOCUMENT =
  /--json[ =](?:title,)?body\b|[\s'"]\.body['"]?(?:\s|$)|\/wikis?\/|\b(?:gh|glab) (?:pr|mr|issue|release) view\b(?![^\n|;&]{0,200}--(?:json|comments))|--(?:format|pretty)=(?:format:)?['"]?%B/;
/** A tool that fetches one of these, and not a list or its comments. */
const FETCHES_POST = /\b(?:get|read|view|fetch|show) (?:issue|ticket|(?:pull|merge) request)$/;
const COMMAND_KEYS = setOf("command commands cmd script code");
/** Under these keys, a tool that dispatches to others is told which one to run. */
const ACTION_KEYS = setOf("tool tool_name toolName action operation command");
const MAX_INPUT_DEPTH = 3;
/** Only this many of an input's values are read. */
const MAX_INPUT_VALUES = 500;
/** Only this much of a command is read. */
const MAX_COMMAND_CHARS = 20_000;
const MAX_UNLABELLED_COMMAND_CHARS = 1000;

/** A script that calls tools, as Codex's code mode writes them. */
const TOOL_IN_SCRIPT = /\btools\.(\w{1,99})\(/g;
const STRING_IN_SCRIPT = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`(?:[^`\\]|\\[\s\S])*`?/g;

/** What is read of a tool call. */
export interface AnsweredCall {
  readonly tool: string;
  readonly input?: unknown;
  readonly output: string;
}

/** What a call asked for, by the words of its tool's name and by every string in its input. */
export function requestOf(call: AnsweredCall): Request {
  const { tool } = call;
  const input = inputAsData(call.input);
  const request = emptyRequest();
  const names = [tool];
  const paths: string[] = [];
  let values = 0;
  const visit = (key: string, value: unknown, depth: number): void => {
    values++;
    if (typeof value === "number") request.numbers.push(value);
    else if (typeof value === "string") {
      const text = value.slice(0, MAX_COMMAND_CHARS);
      const isAction = ACTION_KEYS.has(key) && /^[\w.:-]{1,99}$/.test(text);
      if (isAction) names.push(text);
      if (/^\d{1,9}$/.test(text)) request.numbers.push(Number(text));
      // A long text that is no script is content, such as a file to write.
      const isShort = text.length <= MAX_UNLABELLED_COMMAND_CHARS;
      if (isShort || COMMAND_KEYS.has(key)) request.mentioned.push(...fileNamesIn(text));
      if (isPathField(key.endsWith("s") ? key.slice(0, -1) : key, text)) paths.push(text);
      else if (COMMAND_KEYS.has(key) && !isAction) readCommandText(text, request, names, paths);
      else if (isShort) readIfPrinting(text, request);
    } else if (Array.isArray(value) && isArgumentList(key, value)) {
      const words = value
        .slice(0, MAX_INPUT_VALUES)
        .map((word) => word.slice(0, MAX_COMMAND_CHARS));
      readPipeline([{ words }], request);
      request.mentioned.push(...fileNamesIn(words.join(" ")));
      request.isCommand = true;
    } else if (depth < MAX_INPUT_DEPTH && (isRecord(value) || Array.isArray(value))) {
      for (const [inner, item] of entriesOf(value)) {
        if (values > MAX_INPUT_VALUES) return;
        visit(typeof inner === "number" ? key : inner, item, depth + 1);
      }
    }
  };
  const isBarePath = typeof input === "string" && !/\s/.test(input);
  visit(isBarePath ? "path" : "command", input, 0);
  readToolNames(names, paths, request);
  return request;
}

function entriesOf(value: object): Iterable<[string | number, unknown]> {
  return Array.isArray(value) ? value.entries() : Object.entries(value);
}

function isArgumentList(key: string, value: unknown[]): value is string[] {
  const [program] = value;
  if (typeof program !== "string" || /\s/.test(program)) return false;
  const isCommand = COMMAND_KEYS.has(key) || readsLines(program) || value[1] === "-c";
  return isCommand && value.every((word) => typeof word === "string");
}

/** Hosts put a command under any key. So a short text that would print a file is taken for one. */
function readIfPrinting(text: string, request: Request): void {
  if (!MAY_PRINT.test(text)) return;
  const asCommand = emptyRequest();
  readScript(text, asCommand);
  const { printed, runsOthers } = asCommand;
  const isFile = (path: string): boolean => /\w[./]\w|^\.\w|file$/.test(path);
  if (!printed.some(isFile) && !/^cat \S+\s*$/.test(text)) return;
  request.printed.push(...printed);
  request.isCommand = true;
  request.runsOthers ||= runsOthers;
}

function readCommandText(text: string, request: Request, names: string[], paths: string[]): void {
  const called = [...text.matchAll(TOOL_IN_SCRIPT)].map(([, name]) => name!);
  request.isCommand = true;
  request.isDocument ||= ASKS_FOR_DOCUMENT.test(text);
  if (called.length === 0) {
    readScript(text, request);
    return;
  }
  names.push(...called);
  for (const [literal] of text.matchAll(STRING_IN_SCRIPT)) {
    const value = literal
      .slice(1, -1)
      .replace(/\\([\s\S])/g, (_, escaped) => (escaped === "n" ? "\n" : escaped));
    if (/\s/.test(value)) readScript(value, request);
    else if (/[./]/.test(value)) paths.push(value);
  }
}

function readToolNames(names: readonly string[], paths: readonly string[], request: Request): void {
  const orUnknown = paths.length > 0 ? paths : [""];
  // A server's name says nothing about its tool.
  const tools = names.map((name) =>
    wordsOf(
      name
        .slice(-200)
        .split(/__|[./:]/)
        .at(-1)!,
    ),
  );
  request.isDocument ||= tools.some((words) => FETCHES_POST.test(words.join(" ")));
  if (tools.some((words) => readsFile(words, paths.length > 0))) {
    for (const path of orUnknown) request.printed.push(path);
  } else if (tools.some(searchesFiles)) {
    for (const path of orUnknown) request.searched.push(path);
  } else if (!tools.flat().some((word) => OTHER_PURPOSES.has(word))) {
    for (const path of paths) request.named.push(path);
    request.isDocument ||= fetchesDocument(tools.flat(), names[0]!);
  } else if (tools.flat().some((word) => EDITING_VERBS.has(word)) && paths.length > 0) {
    request.edited.push(...paths);
  } else if (!request.isCommand) {
    // A listing or a query mentions files without printing them.
    request.mentioned.length = 0;
  }
}

function wordsOf(name: string): string[] {
  const parted = name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return parted
    .replace(/(read|view|get|notebook)(?=file|read)/, "$1 ")
    .split(/[^a-z]/)
    .filter(Boolean);
}

function readsFile(all: readonly string[], hasPath: boolean): boolean {
  const words = all.filter((word) => !QUALIFIERS.has(word));
  return words.some((word, at) => {
    const reads = READING_VERBS.has(word);
    if (!reads && !FETCHING_VERBS.has(word)) return false;
    if (words.slice(at + 1).some((later) => OTHER_PURPOSES.has(later))) return false;
    if (FILE_NOUNS.has(words[at + 1]!)) return true;
    return reads && (hasPath || words.length === 1 || FILE_NOUNS.has(words[at - 1]!));
  });
}

/** Here the server's name counts too, as in `confluence__get_page`. */
function fetchesDocument(words: readonly string[], name: string): boolean {
  const fetches = words.some((word) => READING_VERBS.has(word) || FETCHING_VERBS.has(word));
  return fetches && wordsOf(name.slice(-200)).some((word) => DOCUMENT_NOUNS.has(word));
}

function searchesFiles(words: readonly string[]): boolean {
  if (words.some((word) => word.endsWith("grep") || word === "rg")) return true;
  return words.includes("search") && words.some((word) => /^(?:files?|code|codebase)$/.test(word));
}
