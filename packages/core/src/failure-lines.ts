/** The start of a line, past its indentation and any colour codes. */
const LINE_START = /^(?:\s|\W\[[\d;]{0,20}m){0,40}/.source;
const atStart = ({ source }: RegExp): RegExp => new RegExp(`${LINE_START}(?:${source})`);
const anyOf = (patterns: readonly RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"));

/** How tools label a failure. Words in prose, such as "no errors", are left out on purpose. */
const FAILURE_LABELS = {
  // systemd puts jest's bullet before a healthy unit, and jest before what a test printed.
  failedTest: anyOf([
    atStart(/not ok\b|×\W|● (?!Console\b|\S{1,200}\.(?:service|socket|timer|target|mount)\b)/),
    atStart(/Failed \S{1,200} \[[<\d]/),
    /[✗✘✖✕]|^E {3,}assert /,
  ]),
  failedVerdict: /\bFAIL(?:ED|URE)?\b(?![:=] ?0(?:,|\s*$))/,
  crash: anyOf([
    /Segmentation fault|core dumped|\bpanicked at\b|\bOOMKilled\b|\d Killed\b/,
    atStart(/Killed(?:: 9| process \d|\s*$)/),
  ]),
  buildTool:
    /make(?:\[\d+\])?: \*\*\* |\bnpm error\b|ERR!|\bERR_PNPM_|\bELIFECYCLE\b|ninja: build stopped/,
  missingCommand:
    /command not found|sh: \d+: \S{1,200}: not found|is not recognized as an internal/,
  refused: /: (?:[Pp]ermission denied|[Cc]onnection refused|[Nn]o space left on device)\b/,
  diagnostic: /\b(?:[Ee]rror(?::|\[| [A-Z]+\d)|(?:[Ff]atal|panic)(?: ?\[?[A-Z]+\d+\]?)?:)/,
  exception: /[a-z](?:Error|Exception)(?::|\r?$)|Exception in thread|Traceback \(/,
  logLevel:
    /\b(?:ERROR|FATAL|CRITICAL|PANIC)\b(?![:=] ?0(?:,|\s*$))|[[="](?:error|fatal)(?:]|"?[, ])/,
  exitStatus: /\b(?:[Ee]xit(?:ed with)? (?:[Cc]ode|status):? {0,4}|returncode>)[1-9]/,
  failedCount: /\b[1-9]\d{0,8} fail(?:ed|ing)\b/,
} as const;

/** Lines that may hold a label and yet report no failure, like `✓ throws TypeError: no id`. */
const MENTIONS = {
  passedTest: atStart(/[✓✔√]|ok \d|\(pass\)|(?:--- )?(?:PASS(?:ED)?|SKIP(?:PED)?|XFAIL)\b/),
  passedAtEnd: /(?: (?:PASSED|SKIPPED|XFAIL)(?: +\[ *\d+%\])?| \.\.\. ok)\r?$/,
  startedTest: atStart(/=== (?:RUN|PAUSE|CONT)\b|# Subtest:|\[ +(?:RUN|OK) +\]/),
  sourceCode: atStart(/(?:\d+[\t→:]\s{0,40})?(?:except|catch|rescue|class|import) /),
} as const;

export type FailureKind = keyof typeof FAILURE_LABELS;

const KINDS = Object.keys(FAILURE_LABELS) as FailureKind[];
const ANY_LABEL = anyOf(Object.values(FAILURE_LABELS));
const ANY_MENTION = anyOf(Object.values(MENTIONS));
/** A summary such as `✓ 9 passed, 1 failed` starts like a passed test, but reports a failure. */
const FAILED_TOTAL = /(?:[,|;] |passed |✗ )[1-9]\d{0,8} fail(?:ed|ing)\b/;

/**
 * Whether any talk of errors in `line` is only a mention, as in the name of a test that passed.
 *
 * @example
 * onlyMentionsFailure("✓ throws TypeError: no id"); // true
 */
export function onlyMentionsFailure(line: string): boolean {
  return ANY_MENTION.test(line) && !FAILED_TOTAL.test(line);
}

/**
 * Where `line` says that something failed, or -1.
 *
 * @example
 * failureIndex("a.c:3: error: no main"); // 7
 */
export function failureIndex(line: string): number {
  const index = line.search(ANY_LABEL);
  return index < 0 || onlyMentionsFailure(line) ? -1 : index;
}

/**
 * Whether `line` reports a failure.
 *
 * @example
 * isFailureLine("make: *** [all] Error 2"); // true
 * isFailureLine("0 failed"); // false
 */
export function isFailureLine(line: string): boolean {
  return failureIndex(line) >= 0;
}

/**
 * The sort of failure that `line` reports, if any.
 *
 * @example
 * failureKind("not ok 7 - adds"); // "failedTest"
 */
export function failureKind(line: string): FailureKind | undefined {
  return isFailureLine(line) ? KINDS.find((kind) => FAILURE_LABELS[kind].test(line)) : undefined;
}

const FAILURES_AT_EACH_END = 4;
const MAX_FAILURE_CHARS = 400;

/**
 * The positions of the first and last few lines that report a failure, which must stay in view.
 *
 * @example
 * failuresInView(["compiling", "error: no main"]); // [1]
 */
export function failuresInView(lines: readonly string[]): number[] {
  const isFailure = (at: number): boolean =>
    lines[at]!.length <= MAX_FAILURE_CHARS && isFailureLine(lines[at]!);
  const found: number[] = [];
  let front = 0;
  for (; front < lines.length && found.length < FAILURES_AT_EACH_END; front++) {
    if (isFailure(front)) found.push(front);
  }
  for (let at = lines.length - 1; at >= front && found.length < 2 * FAILURES_AT_EACH_END; at--) {
    if (isFailure(at)) found.push(at);
  }
  return found;
}
