import { type JsonNode, readJsonAt } from "../json/index.ts";
import { MAX_JSON_DEPTH } from "../limits.ts";
import { pathsNamedIn } from "./file-text.ts";
import { isEditedType } from "./look.ts";
import { type Request, setOf } from "./request.ts";

const COMMAND_RESULT_KEYS = setOf(
  "exit_code exitCode returncode return_code stdout wall_time_seconds",
);
/** A host may say how the command went in a few lines before its result. */
const OPENS_ENVELOPE = /^(?:[^\n{]{0,80}\n){0,5}(?=\{)/;

/**
 * The text inside a reply that wraps a file in JSON. What a read returns may also be a JSON file,
 * which must stay as it is, so the reply has to show that it is not the file itself.
 */
export function unwrap(reply: string, request: Request, onlyByPath: boolean): string | undefined {
  const start = OPENS_ENVELOPE.exec(reply)?.[0].length;
  if (start === undefined) return undefined;
  const { root } = readJsonAt(reply, start, { maxDepth: MAX_JSON_DEPTH });
  if (!root) return undefined;
  const rest = reply.slice(root.end).trimStart();
  const inner = longestString(root);
  if ((rest !== "" && !rest.startsWith("{")) || inner === "") return undefined;

  const asked = request.printed.concat(request.searched, request.named);
  if (pathsNamedIn(root).some((path) => asked.includes(path))) return inner;
  if (onlyByPath) return undefined;
  const cannotBeTheFile = asked.every(isEditedType) && start === 0 && inner.includes("\n");
  const keys = [root, ...root.children].flatMap(({ children }) =>
    children.map(({ key }) => `${key}`),
  );
  if (!request.isCommand || !keys.some((key) => COMMAND_RESULT_KEYS.has(key))) {
    return cannotBeTheFile && inner.length * 2 > reply.length ? inner : undefined;
  }
  // A file of recorded results has these keys too, but then what was printed would be JSON as well.
  const mayBeRecording = request.printed.some((path) => /\.(?:nd)?jsonl?$/i.test(path));
  return mayBeRecording && !/^\s{0,99}[[{"]/.test(inner) && !keys.includes("wall_time_seconds")
    ? undefined
    : inner;
}

function longestString(node: JsonNode): string {
  let longest = node.string ?? "";
  for (const child of node.children) {
    const text = longestString(child);
    if (text.length > longest.length) longest = text;
  }
  return longest;
}
