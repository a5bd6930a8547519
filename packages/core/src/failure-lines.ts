/** How tools label a failure. Words in prose, such as "no errors", are left out on purpose. */
const FAILURE_LABELS = {
  shoutedVerdict: /\b(?:(?:ERROR|FATAL|CRITICAL|PANIC|FAIL(?:ED|URE)?)\b|ERR!)/,
  diagnostic: /\b(?:[Ee]rror(?::|\[| [A-Z]+\d)|(?:[Ff]atal|panic)(?: ?\[?[A-Z]+\d+\]?)?:)/,
  exception: /[a-z](?:Error|Exception)(?::|\r?$)|Exception in thread|Traceback \(/,
  logLevel: /[[="](?:error|fatal)(?:]|"?[, ])/,
  exitStatus: /\b(?:[Ee]xit(?:ed with)? (?:[Cc]ode|status):? {0,4}|returncode>)[1-9]/,
  failedCount: /\b[1-9]\d{0,8} fail(?:ed|ing)\b/,
  failedTest: /^\s{0,40}not ok\b|[✗✘✖]/,
  crash: /Segmentation fault|core dumped/,
} as const;

const ANY_LABEL = new RegExp(
  Object.values(FAILURE_LABELS)
    .map(({ source }) => source)
    .join("|"),
);

/** Where `line` says that something failed, or -1. */
export function failureIndex(line: string): number {
  return line.search(ANY_LABEL);
}

export function isFailureLine(line: string): boolean {
  return ANY_LABEL.test(line);
}

const FAILURES_AT_EACH_END = 4;
const MAX_FAILURE_CHARS = 400;

/** The positions of the first and last few lines that report a failure, which must stay in view. */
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
