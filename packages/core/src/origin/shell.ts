import { type Request, setOf } from "./request.ts";
import { type Command, splitPipelines } from "./shell-words.ts";

/** With a file they print its lines; after a pipe they only cut what comes through. */
const PRINTERS = setOf(
  "cat bat batcat zcat head tail less more nl tac pr cut fold expand type get-content gc",
);
/** They print a file too, but their first operand is a script. */
const EDITORS = setOf("sed gsed awk gawk mawk");
const SEARCHERS = setOf("grep egrep fgrep zgrep rg ag ack findstr select-string sls");
const PASS_ON = setOf("tee select-object select out-string");
/** They run one of their arguments, as a command or as a script. */
const RUNNERS = setOf(
  "sudo doas env time timeout nice nohup command exec eval busybox xargs parallel find fd " +
    "sh bash zsh dash fish pwsh powershell cmd wsl ssh adb docker podman kubectl oc " +
    "docker-compose podman-compose nerdctl lxc incus vagrant multipass limactl chroot nsenter su",
);
const SILENT = setOf(
  "cd pushd popd set export echo printf true sleep test [ [[ for done fi } read",
);
const KEYWORDS = setOf("do then else elif if while until ! {");
/** What they print is their own, whichever file they are given. */
const CONVERTERS = setOf("jq gojq jaq wc");
/** With this argument, a program prints a file from an archive, a bucket or a vault. */
const PRINTING_OPTIONS = new Map<string, RegExp>([
  ...[...setOf("gsutil gcloud rclone mc s5cmd hdfs hadoop")].map(
    (name) => [name, /^-?cat$/] as const,
  ),
  ["unzip", /^-p$/],
  ["tar", /^-?[a-z]{0,5}O[a-z]{0,5}$|^--to-stdout$/],
  ["sops", /^(?:-d|--decrypt|decrypt)$/],
]);
/** With one of these, an HTTP client sends data, and prints the answer to it. */
const SENDS_DATA =
  /^(?:-[dFT]|--(?:data|json|form|upload-file|post)|(?:-X)?(?:POST|PUT|PATCH|DELETE)$)/;

/** A quick test that turns away most text which is no command, or prints no file. */
export const MAY_PRINT = new RegExp(`\\b(?:${[...PRINTERS, ...EDITORS, "show"].join("|")}) `, "i");

const LISTS_ONLY = /^(?:-(?=[a-zA-Z]{1,9}$)[^lLc]{0,8}[lLc]|--(?:files|count|json))/;
const ASSIGNMENT = /^\w{1,99}=/;
const MAX_SCRIPT_DEPTH = 3;

/** Adds to `request` what a shell script prints. */
export function readScript(script: string, request: Request, depth = 0): void {
  for (const pipeline of splitPipelines(script)) readPipeline(pipeline, request, depth);
}

export function readPipeline(pipeline: readonly Command[], request: Request, depth = 0): void {
  if (pipeline.at(-1)!.isRedirected) return;
  // What reaches the model comes from the last command that does more than cut its input.
  let at = pipeline.length - 1;
  while (at > 0 && onlyCuts(pipeline[at]!.words)) at--;
  const { words, input, hasInlineInput } = pipeline[at]!;
  const operands = input === undefined ? words : [...words, input];
  if (hasInlineInput) request.runsOthers = true;
  else readCommand(operands, request, depth);
  if (converts(words)) request.converted.push(...pipeline.flatMap((command) => command.words));
}

function readCommand(all: readonly string[], request: Request, depth: number): void {
  const start = all.findIndex((word) => !KEYWORDS.has(word) && !ASSIGNMENT.test(word));
  if (start < 0) return;
  const words = all.slice(start);
  const program = programOf(words[0]);
  const operands = operandsOf(words);
  const orUnknown = (paths: string[]): string[] => (paths.length > 0 ? paths : [""]);

  if (PRINTERS.has(program)) request.printed.push(...orUnknown(operands));
  else if (EDITORS.has(program)) {
    if (!words.some((word) => /^-i|^--in-place/.test(word))) {
      request.printed.push(...orUnknown(operands.slice(1).filter((word) => !/[\s{]/.test(word))));
    }
  } else if (SEARCHERS.has(program) && !words.some((word) => LISTS_ONLY.test(word))) {
    request.searched.push(...orUnknown(operands.slice(1)));
  } else if (program === "crontab" && words.includes("-l")) request.printed.push("crontab");
  else if (printsStoredFile(program, words)) request.printed.push(operands.at(-1) ?? "");
  else if (SILENT.has(program)) {
    const substituted = words.find((word) => word.startsWith("$(") && word.length > 2);
    if (substituted && depth < MAX_SCRIPT_DEPTH)
      readScript(substituted.slice(1), request, depth + 1);
  } else if (
    !readVersioned(program, words, request) &&
    !readRunner(program, words, request, depth)
  ) {
    request.runsOthers = true;
  }
}

/** As `gsutil cat`, `hdfs dfs -cat` and `unzip -p` do. */
function printsStoredFile(program: string, words: readonly string[]): boolean {
  const option = PRINTING_OPTIONS.get(program);
  return option !== undefined && words.some((word) => option.test(word));
}

function readRunner(program: string, words: string[], request: Request, depth: number): boolean {
  const isRunner = RUNNERS.has(program) || words.some((word) => word === "exec" || word === "ssh");
  if (!isRunner || depth === MAX_SCRIPT_DEPTH) return false;
  const at = words.findIndex((word, index) => {
    const inner = programOf(word);
    return index > 0 && (/\s/.test(word) || inner === "git" || readsLines(inner));
  });
  if (at < 0) return false;
  if (/\s/.test(words[at]!)) readScript(words[at]!, request, depth + 1);
  else readCommand(words.slice(at), request, depth + 1);
  return true;
}

/** Version control prints a file as it is in a revision, or each line behind its author. */
function readVersioned(program: string, words: readonly string[], request: Request): boolean {
  if (!["git", "hg", "svn", "jj"].includes(program)) return false;
  const [action, ...operands] = operandsOf(
    words.filter((_, at) => !/^-[CcR]$/.test(words[at - 1] ?? "")),
  );
  const inRevision = operands.find((word) => word.includes(":"));
  const marksWords = words.some((word) => /^--(?:word-diff|color-words)/.test(word));
  if (action === "grep" && !words.some((word) => LISTS_ONLY.test(word))) request.searched.push("");
  else if (action === "show" && inRevision)
    request.printed.push(inRevision.slice(inRevision.indexOf(":") + 1));
  else if (marksWords || ["cat-file", "cat", "blame", "annotate", "file"].includes(action!)) {
    request.printed.push(operands.at(-1) ?? "");
  } else return false;
  return true;
}

export function readsLines(program: string): boolean {
  return PRINTERS.has(program) || EDITORS.has(program) || SEARCHERS.has(program);
}

function onlyCuts([first]: readonly string[]): boolean {
  return readsLines(programOf(first)) || PASS_ON.has(programOf(first));
}

/** Whether a command prints something other than the files that it names. `jq .` prints the file. */
function converts(words: readonly string[]): boolean {
  const program = programOf(words[0]);
  if (program === "curl" || program === "wget") return words.some((word) => SENDS_DATA.test(word));
  return CONVERTERS.has(program) && !words.includes(".");
}

function programOf(word = ""): string {
  const name = word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1);
  return name.toLowerCase().replace(/\.exe$/, "");
}

/** The arguments that are neither an option nor a count. */
function operandsOf(words: readonly string[]): string[] {
  return words.slice(1).filter((word) => !/^-|^\+?\d{1,12}[kKM]?$/.test(word));
}
