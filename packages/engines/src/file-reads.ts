import type { ToolCall } from "@headroom/types";

const FILE_TOOL =
  /(?:^|__|[./:])(?:read|view|cat|open|(?:fs|file)[_-]?(?:read|view)|notebook_?read|(?:read|view|open|cat|show|get)[_-]?(?:text|multiple|many|raw|source|code)?[_-]?files?(?:[_-]?(?:contents?|lines|range|text|chunk))?)$/i;
const COMMAND_KEYS = ["command", "commands", "cmd", "script"];
/** A printer with something to read. After a pipe, it only cuts another command's output. */
const PRINTS_FILE =
  /(?<![\w.-]|(?<!\|)\|\s{0,8})(?:(?:cat|head|tail|nl|bat|less|tac|Get-Content)\s+(?!<<|>|\|)\S|sed\s+(?:-\w+\s+){0,3}(?:-\w{0,3}n|--quiet)|git\s+show\s+\S{0,80}:)/;

/** Whether a call prints a file, whose lines the model may quote in its next edit. */
export function readsFile({ tool, input }: ToolCall): boolean {
  if (FILE_TOOL.test(tool)) return true;
  const command = commandOf(input);
  return command === "view" || PRINTS_FILE.test(command);
}

/** The values in a read's input that may be the path it asked for. */
export function pathsIn(input: unknown): unknown[] {
  return typeof input === "object" && input !== null ? Object.values(input) : [input];
}

function commandOf(input: unknown): string {
  const fields = input as Record<string, unknown> | null | undefined;
  const command =
    typeof input === "string" ? input : COMMAND_KEYS.map((key) => fields?.[key]).find(Boolean);
  if (typeof command === "string") return command;
  return Array.isArray(command) ? command.filter((word) => typeof word === "string").join(" ") : "";
}
